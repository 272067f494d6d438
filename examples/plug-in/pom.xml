<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.generalab</groupId>
    <artifactId>generalab-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>example-plug-in</artifactId>
  <description>A plug-in that adds a data source and a model</description>

  <dependencies>
    <dependency>
      <groupId>org.generalab</groupId>
      <artifactId>core-domain</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.generalab</groupId>
      <artifactId>core-domain</artifactId>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
