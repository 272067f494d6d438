<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.generalab</groupId>
    <artifactId>generalab-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>benchmarks</artifactId>
  <description>Timings beside the peers; not shipped</description>

  <dependencies>
    <dependency>
      <groupId>org.generalab</groupId>
      <artifactId>adapters-cli</artifactId>
    </dependency>
    <dependency>
      <groupId>org.generalab</groupId>
      <artifactId>core-domain</artifactId>
      <type>test-jar</type>
      <scope>compile</scope>
    </dependency>
  </dependencies>
</project>
