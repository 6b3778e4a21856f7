<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.nqueens</groupId>
    <artifactId>tools</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>engine</artifactId>
  <description>Runs algorithms: the catalogue, the default choice, threads and checkpoints.</description>

  <properties>
    <module.name>org.nqueens.engine</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.nqueens</groupId>
      <artifactId>api</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.nqueens</groupId>
      <artifactId>formats</artifactId>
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
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik-api</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
