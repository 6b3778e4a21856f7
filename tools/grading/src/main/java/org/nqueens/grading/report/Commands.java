package org.nqueens.grading.report;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.nqueens.engine.Task;
import org.nqueens.formats.Sizes;
import org.nqueens.formats.Text;
import org.nqueens.judge.CheckResult;
import org.nqueens.judge.Requirements;
import org.nqueens.judge.findings.Finding;
import org.nqueens.judge.findings.Verdict;
import org.nqueens.programs.Submission;
import org.nqueens.programs.languages.Languages;

/** The command lines that a letter offers to its reader. */
final class Commands {
    private Commands() {}

    static String toReproduce(Submission submission, CheckResult result, Finding finding, Requirements requirements) {
        Path path = authorsPath(submission);
        List<String> words = new ArrayList<>(List.of("nqueens", "check"));
        words.addAll(path == null ? List.of("--run", submission.name()) : List.of(asArgument(path)));
        if (path != null && Files.isDirectory(path)) {
            words.add("--single");
        }
        Task task = finding instanceof Finding.OtherTask other ? other.asked() : result.task();
        // The contract draws other puzzles if it is given sizes.
        boolean needsOtherSizes = finding instanceof Finding.OnSecondCall || finding instanceof Finding.BrokenRule;
        if (task != null
                && !needsOtherSizes
                && finding.size() > 0
                && finding.size() <= Requirements.largestSize(task)) {
            words.addAll(List.of("--task", Text.id(task), "--sizes", Integer.toString(finding.size())));
        } else if (finding instanceof Finding.BrokenRule && requirements.sizes() != null) {
            words.addAll(List.of(
                    "--task",
                    Text.id(requireNonNullElse(task, Task.SOLVE)),
                    "--sizes",
                    Sizes.describe(requirements.sizes())));
        }
        if (result.verdict() == Verdict.TIMED_OUT) {
            long millis = requirements.timeout().toMillis();
            words.addAll(List.of("--timeout", millis % 1000 == 0 ? millis / 1000 + "s" : millis + "ms"));
        }
        return line(words, requirements);
    }

    static String toWatch(Submission submission, int size, Requirements requirements) {
        String path = asArgument(requireNonNull(authorsPath(submission)));
        List<String> words =
                new ArrayList<>(List.of("nqueens", "trace", Integer.toString(size), "-a", path, "-o", "mistake.html"));
        Optional.ofNullable(requirements.task()).ifPresent(task -> words.addAll(List.of("--task", Text.id(task))));
        return line(words, requirements);
    }

    /** A copy is gone by the time that the letter is read, so its author is pointed to her own file or folder. */
    private static @Nullable Path authorsPath(Submission submission) {
        if (submission.copy() == null) {
            return submission.path();
        }
        try {
            List<Path> sources = submission.files().stream()
                    .filter(file -> Languages.isSource(file.toString()))
                    .toList();
            return sources.size() == 1 ? sources.get(0).getFileName() : Path.of(".");
        } catch (IOException e) {
            return Path.of(".");
        }
    }

    private static String asArgument(Path path) {
        return (path.toString().startsWith("-") ? "./" : "") + path.toString().replace(File.separatorChar, '/');
    }

    private static String line(List<String> start, Requirements requirements) {
        List<String> words = new ArrayList<>(start);
        Optional.ofNullable(requirements.entry()).ifPresent(entry -> words.addAll(List.of("--entry", entry)));
        Optional.ofNullable(requirements.stdin())
                .ifPresent(stdin -> words.addAll(List.of("--stdin", stdin.replace("\n", "\\n"))));
        return words.stream().map(Text::forShell).collect(joining(" "));
    }
}
