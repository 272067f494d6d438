<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.generalab</groupId>
    <artifactId>generalab-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>generalab</artifactId>
  <description>Generalab for Java programs: the core and its adapters, without the command line</description>

  <dependencies>
    <dependency>
      <groupId>org.generalab</groupId>
      <artifactId>core-domain</artifactId>
    </dependency>
    <dependency>
      <groupId>org.generalab</groupId>
      <artifactId>human-data</artifactId>
    </dependency>
    <dependency>
      <groupId>org.generalab</groupId>
      <artifactId>adapters-persistence</artifactId>
    </dependency>
    <dependency>
      <groupId>org.generalab</groupId>
      <artifactId>adapters-report</artifactId>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
        <filtering>true</filtering>
      </resource>
    </resources>
    <plugins>
      <!-- The example is a project of its own, so it is checked here with the tests. -->
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <compileSourceRoots>
                <root>${project.basedir}/src/test/java</root>
                <root>${project.basedir}/../examples/library/src/main/java</root>
              </compileSourceRoots>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
