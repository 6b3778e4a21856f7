package org.nqueens.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The manual cannot drift. In a {@code console} block, each line that starts with {@code $} is run, and must print the
 * lines under it. A line of three dots stands for any lines.
 */
@Tag("full")
@EnabledOnOs(OS.LINUX)
class DocsIT {

    private static final Path ROOT = Path.of("../..").toAbsolutePath().normalize();
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```console\n(.*?)^```$");
    private static final Pattern COMMAND = Pattern.compile("(?m)^\\$ (.*)\n((?:(?!\\$ ).*\n)*)");

    private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]*)(?:#([^)]+))?\\)");

    private static final Path CLIENT =
            Path.of("src/test/resources/nqueens-client.sh").toAbsolutePath();

    @TempDir
    static Path folder;

    @TempDir
    static Path calls;

    private static Process server;

    @BeforeAll
    static void startTheServer() throws Exception {
        Jar.run(shell("mkfifo \"$CALLS/queue\"")).answer();
        String classPath = Jar.FILE + ":" + Path.of("target/test-classes").toAbsolutePath();
        // The queue is opened for writing too, so that it does not end when a client closes it.
        server = shell(
                        "exec \"$JAVA\" -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -cp \"$0\" \"$1\" <>\"$CALLS/queue\"",
                        classPath,
                        CommandServer.class.getName())
                .redirectErrorStream(true)
                .redirectOutput(new File("target/command-server.log"))
                .start();
    }

    @AfterAll
    static void stopTheServer() throws InterruptedException {
        server.destroyForcibly().waitFor();
    }

    private static ProcessBuilder shell(String script, String... arguments) throws IOException {
        ProcessBuilder shell = new ProcessBuilder("sh", "-c", script).directory(folder.toFile());
        shell.command().addAll(List.of(arguments));
        shell.environment().remove("JAVA_OPTS");
        shell.environment()
                .putAll(Map.of(
                        "JAVA",
                        Jar.JAVA,
                        "JAR",
                        Jar.FILE.toString(),
                        "CALLS",
                        calls.toString(),
                        "SERVER_FOLDER",
                        folder.toRealPath().toString()));
        return shell;
    }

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
        Jar.run(shell("rm -rf ./* && cp -R \"$0/examples\" . && install \"$1\" nqueens", ROOT + "", CLIENT + ""))
                .answer();
        for (MatchResult command : COMMAND.matcher(block).results().toList()) {
            String shown = command.group(2)
                    .lines()
                    .map(line -> line.strip().equals("...") ? "(?s:.*)" : Pattern.quote(line + "\n"))
                    .collect(joining());
            assertThat(Jar.run(shell(command.group(1)).redirectErrorStream(true))
                            .out())
                    .as("%s: %s", page, command.group(1))
                    .matches(shown);
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void linksLeadToFilesAndHeadings(Path page) throws IOException {
        for (MatchResult link :
                LINK.matcher(Files.readString(ROOT.resolve(page))).results().toList()) {
            Path target = link.group(1).isEmpty()
                    ? ROOT.resolve(page)
                    : ROOT.resolve(page).resolveSibling(link.group(1));
            assertThat(target).exists();
            if (link.group(2) != null) {
                assertThat(Files.readAllLines(target))
                        .as(link.group())
                        .filteredOn(line -> line.startsWith("#"))
                        .map(line -> line.toLowerCase(Locale.ROOT)
                                .replaceAll("^#+ |[^\\w -]", "")
                                .replace(' ', '-'))
                        .contains(link.group(2));
            }
        }
    }

    @Test
    void theJavaInTheReadmeIsThatOfTheFileLinkedAboveIt() throws IOException {
        List<MatchResult> excerpts = Pattern.compile("(?s)\\(([^()]+\\.java)\\)[^(]*?```java\n(.*?)```")
                .matcher(Files.readString(ROOT.resolve("README.md")))
                .results()
                .toList();
        assertThat(excerpts)
                .hasSize(2)
                .allSatisfy(excerpt -> assertThat(ROOT.resolve(excerpt.group(1)))
                        .content()
                        .containsIgnoringWhitespaces(excerpt.group(2)));
    }
}
