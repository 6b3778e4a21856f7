<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.nqueens</groupId>
    <artifactId>plugins</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>fewest-options</artifactId>
  <description>Forward checking, branching on the line with the fewest open squares.</description>

  <properties>
    <module.name>org.nqueens.fewestoptions</module.name>
  </properties>
</project>
