package org.nqueens.programs.languages;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.nqueens.formats.Text;
import org.nqueens.programs.Build;
import org.nqueens.programs.Crash;
import org.nqueens.programs.Invocation;
import org.nqueens.programs.Language;
import org.nqueens.programs.Source;
import org.nqueens.programs.SourceHints;
import org.nqueens.programs.process.ChildProcess;

/** A command that the user gave, for a program in any language. It runs in the current folder. */
final class ShellCommand implements Language {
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
    public Build build(List<Source> files, ChildProcess child, Options options) {
        String command = Invocation.inCommand(Path.of("").toAbsolutePath()) + " && "
                + files.get(0).text();
        List<String> shell = File.separatorChar == '\\'
                ? List.of("cmd", "/d", "/s", "/c", "cd /d " + command)
                : List.of("sh", "-c", "cd " + command);
        return Build.of(this, child, SourceHints.UNKNOWN, shell, List.of());
    }

    @Override
    public Optional<Crash> crashIn(String stderr) {
        return stderr.lines()
                .filter(line -> line.matches(
                        "\\S*sh: .*(not found|Permission denied)|.*(can't open file|internal or external command).*"))
                .findFirst()
                .map(line -> new Crash(Crash.Kind.MACHINE, Text.shorten(line, 200), List.of()))
                .or(() -> Languages.ALL.stream()
                        .flatMap(language -> language.crashIn(stderr).stream())
                        .findFirst());
    }
}
