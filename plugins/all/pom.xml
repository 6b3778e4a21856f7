<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.nqueens</groupId>
    <artifactId>nqueens</artifactId>
    <version>1.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>all-algorithms</artifactId>
  <packaging>pom</packaging>
  <description>Lists every algorithm, once.</description>

  <dependencies>
    <dependency>
      <groupId>org.nqueens</groupId>
      <artifactId>backtracking-arrays</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.nqueens</groupId>
      <artifactId>backtracking-validity-scan</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.nqueens</groupId>
      <artifactId>bitmask</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.nqueens</groupId>
      <artifactId>functional</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.nqueens</groupId>
      <artifactId>meet-in-the-middle</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
