<?xml version="1.0" encoding="UTF-8"?>
<!-- A project of your own. It needs `mvn install` to have been run in the nqueens folder. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>org.example</groupId>
  <artifactId>mirror-solver</artifactId>
  <version>1</version>

  <properties>
    <nqueens.version>2.0.0</nqueens.version>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.nqueens</groupId>
      <artifactId>bitmask</artifactId>
      <version>${nqueens.version}</version>
    </dependency>
    <dependency>
      <groupId>org.nqueens</groupId>
      <artifactId>conformance-tests</artifactId>
      <version>${nqueens.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.5.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.6.1</version>
        <configuration>
          <failIfNoTests>true</failIfNoTests>
          <properties>
            <configurationParameters>
              jqwik.database=
              jqwik.reporting.onlyfailures=true
            </configurationParameters>
          </properties>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.5.1</version>
      </plugin>
    </plugins>
  </build>
</project>
