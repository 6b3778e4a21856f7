<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.nqueens</groupId>
    <artifactId>tools</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>trace</artifactId>
  <description>Records a search, and writes a log or a page of it.</description>

  <properties>
    <module.name>org.nqueens.trace</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.nqueens</groupId>
      <artifactId>api</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.nqueens</groupId>
      <artifactId>conformance-tests</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.nqueens</groupId>
      <artifactId>formats</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.nqueens</groupId>
      <artifactId>engine</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.nqueens</groupId>
      <artifactId>programs</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.nqueens</groupId>
      <artifactId>judge</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.nqueens</groupId>
      <artifactId>all-algorithms</artifactId>
      <type>pom</type>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <!-- A page shows the source of the algorithm that it traces. Each plug-in brings its own. -->
      <resource>
        <directory>../../backtracking-arrays/src/main/java</directory>
        <targetPath>sources</targetPath>
      </resource>
      <resource>
        <directory>../../backtracking-validity-scan/src/main/java</directory>
        <targetPath>sources</targetPath>
      </resource>
      <resource>
        <directory>../../bitmask/src/main/java</directory>
        <targetPath>sources</targetPath>
      </resource>
      <resource>
        <directory>../../functional/src/main/java</directory>
        <targetPath>sources</targetPath>
      </resource>
    </resources>
  </build>
</project>
