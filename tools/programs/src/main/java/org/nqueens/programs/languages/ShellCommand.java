package org.nqueens.programs.languages;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.nqueens.formats.Text;
import org.nqueens.programs.Build;
import org.nqueens.programs.Crash;
import org.nqueens.programs.Invocation;
import org.nqueens.programs.Language;
import org.nqueens.programs.Source;
import org.nqueens.programs.SourceHints;
import org.nqueens.programs.process.ChildProcess;

/** A command that the user gave, for a program in any language. */
final class ShellCommand implements Language {
    /** Where a command starts, within its scratch folder. */
    private static final Path START = Path.of(".up2", ".up1", ".here");

    @Override
    public String name() {
        return "sh";
    }

    @Override
    public String extensions() {
        return "sh";
    }

    @Override
    public Source knownGood() {
        return new Source("good.sh", "echo 92");
    }

    @Override
    public Build build(List<Source> files, ChildProcess child, Options options) throws IOException {
        String command = files.get(0).text();
        // Windows lets few users make links, so there the command starts in the real folder.
        List<String> shell = File.separatorChar == '\\'
                ? List.of(
                        "cmd",
                        "/d",
                        "/s",
                        "/c",
                        "cd /d " + Invocation.inCommand(Path.of("").toAbsolutePath()) + " && " + command)
                : List.of("sh", "-c", "cd " + mirrorWorkingFolder(child.folder()) + " && " + command);
        return Build.of(this, child, SourceHints.UNKNOWN, shell, List.of());
    }

    /**
     * Mirrors the user's working folder and the two above it with links, so that a command's relative paths hold while
     * the new files that it writes stay in the scratch folder. Returns where the command should start.
     */
    private static Path mirrorWorkingFolder(Path folder) throws IOException {
        Path mirror = Files.createDirectories(folder.resolve(START));
        for (Path real = Path.of("").toAbsolutePath();
                real != null && !mirror.equals(folder);
                real = real.getParent()) {
            try (Stream<Path> entries = Files.isReadable(real) ? Files.list(real) : Stream.empty()) {
                for (Path entry : entries.toList()) {
                    Files.createSymbolicLink(mirror.resolve(entry.getFileName()), entry);
                }
            }
            mirror = requireNonNull(mirror.getParent());
        }
        return START;
    }

    @Override
    public Optional<Crash> crashIn(String stderr) {
        return stderr.lines()
                .filter(line -> line.matches(
                        "\\S*sh: .*(not found|Permission denied)|.*(can't open file|internal or external command).*"))
                .findFirst()
                .map(line -> line.replaceAll("[^\\s']*/" + Pattern.quote(START.toString()) + "/", ""))
                .map(line -> new Crash(Crash.Kind.MACHINE, Text.shorten(line, 200), List.of()))
                .or(() -> Languages.ALL.stream()
                        .flatMap(language -> language.crashIn(stderr).stream())
                        .findFirst());
    }
}
