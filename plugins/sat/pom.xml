<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.nqueens</groupId>
    <artifactId>plugins</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>sat</artifactId>
  <description>A CNF encoding on Sat4j.</description>

  <properties>
    <module.name>org.nqueens.sat</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.ow2.sat4j</groupId>
      <artifactId>org.ow2.sat4j.core</artifactId>
      <version>2.3.6</version>
    </dependency>
  </dependencies>
</project>
