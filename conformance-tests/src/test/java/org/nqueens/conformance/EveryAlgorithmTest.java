package org.nqueens.conformance;

import static org.assertj.core.api.Assertions.assertThat;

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

    static Stream<Named<Algorithm>> algorithms() {
        return Discovered.algorithms().stream().map(algorithm -> Named.of(algorithm.name(), algorithm));
    }

    @ParameterizedTest
    @MethodSource("algorithms")
    void keepsTheContract(Algorithm algorithm) {
        assertThat(Conformance.check(algorithm)).isEmpty();
        assertThat(algorithm.summary()).isNotBlank();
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
