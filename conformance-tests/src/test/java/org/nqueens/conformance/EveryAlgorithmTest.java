package org.nqueens.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.nqueens.api.Algorithm;

class EveryAlgorithmTest {

    /** With {@code -Dalgorithm=NAME}, only that one. */
    static Stream<Named<Algorithm>> algorithms() {
        String chosen = System.getProperty("algorithm");
        List<Algorithm> all = Discovered.algorithms();
        if (chosen != null) {
            assertThat(all)
                    .map(Algorithm::name)
                    .as("the algorithms that plugins/all lists")
                    .contains(chosen);
        }
        return all.stream()
                .filter(each -> chosen == null || chosen.equals(each.name()))
                .map(each -> Named.of(each.name(), each));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("algorithms")
    void keepsTheContract(Algorithm algorithm) {
        Conformance.check(algorithm).stream().findFirst().ifPresent(violation -> fail(violation.getMessage()));
        assertThat(Replay.faultIn(algorithm)).isEmpty();
        assertThat(algorithm.summary()).as("its summary").isNotBlank();
    }

    @Test
    @Tag("plugins")
    void everyModuleIsDiscovered() throws IOException {
        List<String> modules = new ArrayList<>(CoreSolversTest.NAMES);
        try (Stream<Path> plugins = Files.list(Path.of("../plugins"))) {
            plugins.filter(module -> Files.isDirectory(module.resolve("src/main")))
                    .forEach(module -> modules.add(module.getFileName().toString()));
        }

        assertThat(Discovered.algorithms().stream()
                        .map(each -> each.getClass().getPackageName())
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(modules.stream()
                        .map(module -> "org.nqueens." + module.replace("-", ""))
                        .toList());
        assertThat(Discovered.algorithms()).extracting(Algorithm::name).doesNotHaveDuplicates();
    }
}
