package org.nqueens.programs.java;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nqueens.programs.Build;
import org.nqueens.programs.BuildFailure;
import org.nqueens.programs.Built;
import org.nqueens.programs.Invocation;
import org.nqueens.programs.Source;

class JavaLanguageTest {
    @TempDir
    Path folder;

    @Tag("full")
    @ParameterizedTest
    @ValueSource(strings = {"", "package week5;", "import javafx.util.Pair;", "import java.util.List;"})
    void leetCodesPairIsSupplied(String start) throws Exception {
        Source file = new Source(
                "A.java", start + "class A { int twice(int n) { return new Pair<>(n, 2 * n).getValue(); } }");
        assertThat(Built.of(folder, file).call("twice", 4).returned()).isEqualTo("8");
    }

    @Tag("full")
    @Test
    @EnabledOnOs(OS.LINUX)
    void aQueenIsPrintedInUtf8WhateverTheSystemsEncoding() throws Exception {
        Build build = Built.of(
                        folder,
                        new Source(
                                "A.java",
                                "class A { public static void main(String[] a) { System.out.print('\u265B'); } }"))
                .build();
        assertThat(build.child()
                        .run(Build.command(
                                List.of("env", "LC_ALL=C"), build.main().toArray()))
                        .out()
                        .ends())
                .isEqualTo("\u265B");
    }

    @Tag("full")
    @ParameterizedTest
    @ValueSource(
            strings = {
                "return new java.util.Random().nextInt();",
                "return new java.util.Random(System.nanoTime()) {}.nextInt();",
                "return (int) (1e9 * Math.random());",
                "var mine = java.util.concurrent.ThreadLocalRandom.current(); return n > 0 ? mine.nextInt(1, 1 << 30) : 0;",
                "var all = java.util.Arrays.asList(\"abcdefghijklm\".split(\"\")); java.util.Collections.shuffle(all); return all.hashCode();"
            })
    void randomNumbersFollowTheSeed(String body) throws Exception {
        Built built = Built.of(folder, new Source("A.java", "class A { int draw(int n) { " + body + " } }"));
        Invocation draw = Invocation.of(built.build().functions().get(0));
        String first = built.call("draw", 4).returned();

        assertThat(built.call("draw", 4).returned()).isNotNull().isEqualTo(first);
        assertThat(draw.call(built.build(), Duration.ofSeconds(30), List.of(4), 1)
                        .get(0)
                        .returned())
                .isNotEqualTo(first);
    }

    @Tag("full")
    @ParameterizedTest
    @ValueSource(
            strings = {
                "A(int n) { size = n; } A(A other) { size = -1; } int twice(int n) { return 2 * size; }",
                "A(A other) { size = -1; } A(int n) { size = n; } int twice(int n) { return 2 * size; }",
                "A(int n) { size = n; } A(int[] board) { size = -1; } int twice(int n) { return 2 * size; }",
                "A(int[] board) { size = -1; } A(int n) { size = n; } int twice(int n) { return 2 * size; }",
                "int twice(int n) { return 2 * n; } int twice(Integer n) { return -1; }",
                "int twice(Integer n) { return -1; } int twice(int n) { return 2 * n; }"
            })
    void theOverloadThatTakesAnIntIsCalledWhereverItStands(String members) throws Exception {
        Source file = new Source("A.java", "class A { int size; " + members + " }");
        Built built = Built.of(folder, file);
        assertThat(Invocation.of(built.build().functions().get(0))
                        .call(built.build(), Duration.ofSeconds(30), List.of(4), 0)
                        .get(0)
                        .returned())
                .isEqualTo("8");
    }

    @Test
    void aPackageThatWasNotHandedInIsMissing() {
        BuildFailure failure = Built.failure(folder, new Source("A.java", "import course.tools.Show;\nclass A {}"));
        assertThat(failure.reason()).isEqualTo(BuildFailure.Reason.PACKAGE_MISSING);
        assertThat(failure.detail()).isEqualTo("course.tools");
    }

    @Tag("full")
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            PACKAGE_MISSING | import tools.*; class A {}
            PACKAGE_MISSING | import static tools.Show.line; class A {}
            PACKAGE_MISSING | package course.queens; import course.tools.Show; class A {}
            PACKAGE_MISSING | class A { int n = edu.princeton.cs.algs4.StdIn.readInt(); }
            COMPILE_ERRORS  | import java.utils.*; class A {}
            COMPILE_ERRORS  | class A { void f() { system.out.println(); } }
            """)
    void aMissingPackageIsToldFromASlip(BuildFailure.Reason reason, String text) {
        assertThat(Built.failure(folder, new Source("A.java", text)).reason()).isEqualTo(reason);
    }

    @Tag("full")
    @Test
    void filesOfOneNameAreBuiltTogether() throws Exception {
        Built built = Built.of(
                folder,
                new Source("a/A.java", "package a; public class A { public static final int TWO = 2; }"),
                new Source("b/A.java", "package b; class A { int twice(int n) { return a.A.TWO * n; } }"));
        assertThat(built.call("twice", 4).returned()).isEqualTo("8");
    }
}
