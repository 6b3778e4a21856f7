<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.nqueens</groupId>
    <artifactId>nqueens</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>api</artifactId>
  <description>The Solver interface and its values.</description>

  <properties>
    <module.name>org.nqueens.api</module.name>
    <doclint>all</doclint>
  </properties>

  <dependencies>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik-api</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
