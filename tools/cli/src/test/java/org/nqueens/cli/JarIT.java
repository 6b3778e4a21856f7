package org.nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.jar.JarFile;
import org.junit.jupiter.api.Test;

/** Every build packages a jar that works. The full build tests it much further. */
class JarIT {

    @Test
    void itSolvesEightQueens() throws Exception {
        assertThat(Jar.run(Jar.command("solve 8 --format columns")).answer().lines())
                .hasSize(92)
                .startsWith("0 4 7 5 2 6 1 3");
    }

    @Test
    void itHoldsTheBenchmarksThatJmhGenerates() throws IOException {
        try (JarFile jar = new JarFile(Jar.FILE.toFile())) {
            assertThat(jar.getEntry("META-INF/BenchmarkList")).isNotNull();
        }
    }
}
