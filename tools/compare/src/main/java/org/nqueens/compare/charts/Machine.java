package org.nqueens.compare.charts;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.nqueens.formats.Text;
import org.nqueens.formats.Version;

/** What a race was run on. */
public record Machine(String jvm, String processor, String version) {

    public static Machine here() {
        String jvm = System.getProperty("java.vm.name") + " " + System.getProperty("java.version");
        String processor =
                processorName() + ", " + Text.plural(Runtime.getRuntime().availableProcessors(), "core");
        return new Machine(jvm, processor, Version.current());
    }

    private static String processorName() {
        String fallback = requireNonNullElse(System.getenv("PROCESSOR_IDENTIFIER"), System.getProperty("os.arch"));
        try (Stream<String> lines = Files.lines(Path.of("/proc/cpuinfo"))) {
            return lines.filter(line -> line.startsWith("model name"))
                    .map(line -> line.replaceFirst(".*?: *", ""))
                    .findFirst()
                    .orElse(fallback);
        } catch (IOException notLinux) {
            return fallback;
        }
    }

    public boolean isKnownToBe(Machine other) {
        return !processor.isEmpty() && processor.equals(other.processor) && jvm.equals(other.jvm);
    }

    public String describe() {
        return version.isEmpty()
                ? "Rows that do not say what made them."
                : "nqueens " + version + " on " + jvm + "; " + processor + ".";
    }
}
