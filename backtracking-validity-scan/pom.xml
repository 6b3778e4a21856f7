<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.nqueens</groupId>
    <artifactId>nqueens</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>backtracking-validity-scan</artifactId>
  <description>Backtracking with a scan of the placed queens.</description>

  <properties>
    <module.name>org.nqueens.backtrackingvalidityscan</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.nqueens</groupId>
      <artifactId>api</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
