package org.nqueens.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The manual cannot drift. In a {@code console} block, each line that starts with {@code $} is run, and must print the
 * lines under it. A line of three dots stands for any lines.
 */
@EnabledOnOs(OS.LINUX)
@Execution(ExecutionMode.CONCURRENT)
class DocsIT {

    private static final Path ROOT = Path.of("../..").toAbsolutePath().normalize();
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```console\n(.*?)^```$");
    private static final Pattern COMMAND = Pattern.compile("(?m)^\\$ (.*)\n((?:(?!\\$ ).*\n)*)");

    @TempDir
    Path folder;

    static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.walk(ROOT.resolve("docs"))) {
            return Stream.concat(Stream.of(ROOT.resolve("README.md")), docs)
                    .filter(file -> file.toString().endsWith(".md"))
                    .map(ROOT::relativize)
                    .sorted()
                    .toList();
        }
    }

    static List<Arguments> blocks() throws IOException {
        List<Arguments> blocks = new ArrayList<>();
        for (Path page : pages()) {
            BLOCK.matcher(Files.readString(ROOT.resolve(page)))
                    .results()
                    .forEach(block -> blocks.add(arguments(page, block.group(1))));
        }
        return blocks;
    }

    @ParameterizedTest(name = "{index}: {0}")
    @MethodSource("blocks")
    void commandsPrintWhatThePageShows(Path page, String block) throws Exception {
        assertThat(block).startsWith("$ ");
        Jar.run(new ProcessBuilder("cp", "-R", ROOT + "/examples", Jar.FILE.toString(), folder.toString()))
                .answer();
        Path launcher =
                Files.writeString(folder.resolve("nqueens"), "#!/bin/sh\nexec \"$JAVA\" -jar nqueens.jar \"$@\"\n");
        assertThat(launcher.toFile().setExecutable(true)).isTrue();

        for (MatchResult command : COMMAND.matcher(block).results().toList()) {
            ProcessBuilder shell = new ProcessBuilder("sh", "-c", command.group(1))
                    .directory(folder.toFile())
                    .redirectErrorStream(true);
            shell.environment().put("JAVA", Jar.JAVA);
            String shown = command.group(2)
                    .lines()
                    .map(line -> line.strip().equals("...") ? "(?s:.*)" : Pattern.quote(line + "\n"))
                    .collect(joining());
            assertThat(Jar.run(shell).out())
                    .as("%s: %s", page, command.group(1))
                    .matches(shown);
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void linksLeadToFiles(Path page) throws IOException {
        Stream<Path> targets = Pattern.compile("]\\((?!https?:|#)([^)#]+)")
                .matcher(Files.readString(ROOT.resolve(page)))
                .results()
                .map(link -> ROOT.resolve(page).resolveSibling(link.group(1)));
        assertThat(targets).allSatisfy(target -> assertThat(target).exists());
    }
}
