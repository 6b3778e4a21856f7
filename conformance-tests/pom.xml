<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.nqueens</groupId>
    <artifactId>nqueens</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>conformance-tests</artifactId>
  <description>The contract as a reusable kit, and every algorithm tested against it.</description>

  <properties>
    <module.name>org.nqueens.conformance</module.name>
    <!-- Conformance.check takes one algorithm at a time in a JVM. -->
    <forkCount>2</forkCount>
    <!-- Without the optimising compiler, some sizes would be out of the functional solver's reach. -->
    <argLine>-XX:+UseSerialGC</argLine>
    <doclint>all</doclint>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.nqueens</groupId>
      <artifactId>api</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik-api</artifactId>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <scope>compile</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-launcher</artifactId>
    </dependency>
    <!-- Named here so that, in a project without JUnit's BOM, Maven takes them at the launcher's version. -->
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-engine</artifactId>
    </dependency>
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-commons</artifactId>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>all-algorithms</id>
      <activation>
        <activeByDefault>true</activeByDefault>
      </activation>
      <dependencies>
        <dependency>
          <groupId>org.nqueens</groupId>
          <artifactId>all-algorithms</artifactId>
          <type>pom</type>
          <version>${project.version}</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
    </profile>
    <profile>
      <!-- Tests the four core solvers alone, so that no plug-in has to be built. -->
      <id>core</id>
      <properties>
        <excludedGroups>full,plugins</excludedGroups>
      </properties>
      <dependencies>
        <dependency>
          <groupId>org.nqueens</groupId>
          <artifactId>backtracking-arrays</artifactId>
          <version>${project.version}</version>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>org.nqueens</groupId>
          <artifactId>backtracking-validity-scan</artifactId>
          <version>${project.version}</version>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>org.nqueens</groupId>
          <artifactId>bitmask</artifactId>
          <version>${project.version}</version>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>org.nqueens</groupId>
          <artifactId>functional</artifactId>
          <version>${project.version}</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
