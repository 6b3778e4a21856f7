<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.nqueens</groupId>
    <artifactId>plugins</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>colour-split</artifactId>
  <description>Counts by filling the white squares and the black squares apart.</description>

  <properties>
    <module.name>org.nqueens.coloursplit</module.name>
    <!-- The tests load the Vector API in the way that nqueens.jar does. -->
    <argLine>--add-exports java.base/jdk.internal.module=ALL-UNNAMED</argLine>
  </properties>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <excludes>
                <exclude>**/VectorKernel.java</exclude>
              </excludes>
            </configuration>
          </execution>
          <execution>
            <!-- This class is compiled apart, because javac always warns of an incubating module, and hides it from "release". -->
            <id>vector-kernel</id>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <includes>
                <include>**/VectorKernel.java</include>
              </includes>
              <release combine.self="override"/>
              <source>17</source>
              <target>17</target>
              <failOnWarning>false</failOnWarning>
              <compilerArgs combine.children="append">
                <arg>--add-modules=jdk.incubator.vector</arg>
                <arg>-Xlint:-options</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
        <configuration>
          <!-- Javadoc reads the whole package, and warns of the incubating module as javac does. -->
          <release combine.self="override"/>
          <source>17</source>
          <additionalOptions>--add-modules jdk.incubator.vector</additionalOptions>
          <failOnWarnings>false</failOnWarnings>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- The same checks as the parent gives to every other class. -->
      <id>full</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>vector-kernel</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${errorprone} -Xep:NullAway:ERROR -XepOpt:NullAway:OnlyNullMarked=true</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
