<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.nqueens</groupId>
    <artifactId>plugins</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>meet-in-the-middle</artifactId>
  <description>Counts by joining the top halves of boards to the bottom halves.</description>

  <properties>
    <module.name>org.nqueens.meetinthemiddle</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik-api</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
