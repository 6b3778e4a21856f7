<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.nqueens</groupId>
    <artifactId>plugins</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>look-back</artifactId>
  <description>Backjumping and backmarking: searches that learn from the checks that they have made.</description>

  <properties>
    <module.name>org.nqueens.lookback</module.name>
  </properties>
</project>
