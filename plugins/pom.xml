<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.nqueens</groupId>
    <artifactId>nqueens</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>plugins</artifactId>
  <packaging>pom</packaging>
  <description>Further algorithms. A module is one algorithm, or one family that shares code.</description>

  <modules>
    <module>meet-in-the-middle</module>
    <module>colour-split</module>
    <module>fewest-options</module>
    <module>random-probing</module>
    <module>dancing-links</module>
    <module>constraint</module>
    <module>sat</module>
    <module>min-conflicts</module>
    <module>construction</module>
    <module>hill-climbing</module>
    <module>simulated-annealing</module>
    <module>genetic</module>
    <module>permutations</module>
    <module>explicit-stack</module>
    <module>symmetry</module>
    <module>look-back</module>
    <module>look-ahead</module>
    <module>belief-propagation</module>
    <module>fork-join</module>
    <module>all</module>
  </modules>

  <dependencies>
    <dependency>
      <groupId>org.nqueens</groupId>
      <artifactId>api</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <!-- A trace shows the source of the algorithm that it follows. -->
      <resource>
        <directory>src/main/java</directory>
        <targetPath>sources</targetPath>
      </resource>
    </resources>
  </build>
</project>
