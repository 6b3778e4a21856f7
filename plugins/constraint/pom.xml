<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.nqueens</groupId>
    <artifactId>plugins</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>constraint</artifactId>
  <description>The all-different model on Choco.</description>

  <properties>
    <module.name>org.nqueens.constraint</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.choco-solver</groupId>
      <artifactId>choco-solver</artifactId>
      <version>6.0.2</version>
      <exclusions>
        <exclusion>
          <!-- Its version range sends Maven to another repository. -->
          <groupId>org.ehcache</groupId>
          <artifactId>sizeof</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>
</project>
