<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.nqueens</groupId>
    <artifactId>nqueens</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>functional</artifactId>
  <description>Backtracking as a lazy stream of immutable lists.</description>

  <properties>
    <module.name>org.nqueens.functional</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.nqueens</groupId>
      <artifactId>api</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.vavr</groupId>
      <artifactId>vavr</artifactId>
    </dependency>
  </dependencies>
</project>
