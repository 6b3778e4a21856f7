package org.nqueens.programs.java;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nqueens.programs.Source;

class JavaNamesTest {
    private static JavaNames in(String text) {
        return JavaNames.of(new Source("Any name.java", text));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            class A { class Inner {} } enum Kind {} class B {}
            class A { int x = ; } class B {}
            class A {} import java.util.List; class B {} class A {}
            /* class C {} */ class A { String s = "class D {}"; } class B {}
            """)
    void theTopLevelClassesAreFoundEvenInAFileThatDoesNotCompile(String text) {
        assertThat(in(text).topClasses).containsExactlyInAnyOrder("A", "B");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            class A { Pair<A, A> p; }                 | true
            import static other.Pair.*; class A {}    | true
            class A { String s = "Pair"; /* Pair */ } | false
            """)
    void aNameIsUsedOnlyInCode(String text, boolean isUsed) {
        assertThat(in(text).used.contains("Pair")).isEqualTo(isUsed);
    }

    @Test
    void theJdkIsNoLibrary() {
        assertThat(in("import java.io.*; import java.net.URI; class A {}").libraries)
                .isEmpty();
        assertThat(in("class A implements org.nqueens.api.Solver {}").libraries).containsExactly("org");
    }

    @Test
    void nestingThatIsTooDeepForTheParserIsNoError() {
        assertThat(in("class A { int x = " + "(".repeat(100_000)).topClasses).isEmpty();
    }
}
