package org.nqueens.check;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.nqueens.runner.Question;
import org.nqueens.runner.Sizes;
import org.nqueens.runner.Text;
import org.nqueens.runner.output.Report;

/** Puts judgements into words. */
public record Feedback(Rules rules) {

    /** Writes for the author. */
    public String letter(Judgement judgement) {
        Finding finding = judgement.finding();
        StringBuilder text =
                new StringBuilder(Text.printable(judgement.submission().name()) + ": " + Text.id(judgement.verdict()));
        if (judgement.task() != null) {
            text.append(" (task " + Text.id(judgement.task())
                    + (judgement.sizes().isEmpty() ? "" : ", sizes " + Sizes.describe(judgement.sizes())) + ")");
        }
        List<String> lines = new ArrayList<>();
        if (finding != null) {
            lines.add(reason(finding)
                    + (finding.evidence().isEmpty() ? "" : ":")
                            .repeat(finding.verdict() == Verdict.DID_NOT_COMPILE ? 0 : 1));
            lines.addAll(finding.evidence().lines().toList());
            lines.add(finding.cause().isEmpty() ? "" : "Likely cause: " + finding.cause());
        }
        judgement.notes().forEach(note -> lines.add("Note: " + note));
        lines.add(judgement.method().isEmpty() ? "" : "Called: " + judgement.method() + ".");
        lines.add(judgement.verdict().isFault() ? "Reproduce: " + reproduction(judgement) : "");
        lines.stream()
                .filter(line -> !line.isEmpty())
                .forEach(line -> text.append("\n  ").append(Text.printable(line.replace("\t", "    "))));
        return text + "\n";
    }

    /** Writes for a gradebook. */
    public Report report(List<Judgement> judgements) {
        Report report = new Report(
                "name",
                "verdict",
                "task",
                "sizes",
                "failing_size",
                "reason",
                "cause",
                "evidence",
                "method",
                "notes",
                "reproduce");
        for (Judgement judgement : judgements) {
            Finding finding = judgement.finding();
            report.add(
                    judgement.submission().name(),
                    Text.id(judgement.verdict()),
                    judgement.task() == null ? null : Text.id(judgement.task()),
                    Sizes.describe(judgement.sizes()),
                    finding == null ? null : finding.size(),
                    finding == null ? "" : finding.summary(),
                    finding == null ? "" : finding.cause(),
                    finding == null ? "" : finding.evidence(),
                    judgement.method(),
                    String.join(" ", judgement.notes()),
                    judgement.verdict().isFault() ? reproduction(judgement) : "");
        }
        return report;
    }

    public static String reason(Finding finding) {
        return finding.size() == null || finding.summary().startsWith("Rule ")
                ? finding.summary()
                : "At n = " + finding.size() + ", " + finding.summary();
    }

    private String reproduction(Judgement judgement) {
        Path path = judgement.submission().path();
        List<String> words = new ArrayList<>(List.of("nqueens", "check"));
        words.addAll(
                path == null
                        ? List.of("--run", judgement.submission().name())
                        : List.of((path.toString().startsWith("-") ? "./" : "") + path));
        if (path != null && Files.isDirectory(path)) {
            words.add("--single");
        }
        Finding finding = requireNonNull(judgement.finding());
        Question task = judgement.task();
        if (task != null
                && finding.size() != null
                && finding.size() > 0
                && !finding.cause().equals(Causes.SHARED_STATE)) {
            words.addAll(
                    List.of("--task", Text.id(task), "--sizes", finding.size().toString()));
        }
        Optional.ofNullable(rules.entry()).ifPresent(entry -> words.addAll(List.of("--entry", entry)));
        Optional.ofNullable(rules.stdin())
                .ifPresent(stdin -> words.addAll(List.of("--stdin", stdin.replace("\n", "\\n"))));
        if (judgement.verdict() == Verdict.TIMED_OUT) {
            words.addAll(List.of("--timeout", rules.timeout().toMillis() + "ms"));
        }
        return words.stream().map(Feedback::forShell).collect(joining(" "));
    }

    private static String forShell(String word) {
        return word.matches("[\\w./,:+-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
