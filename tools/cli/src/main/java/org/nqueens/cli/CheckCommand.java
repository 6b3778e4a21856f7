package org.nqueens.cli;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.nqueens.check.Classroom;
import org.nqueens.check.Feedback;
import org.nqueens.check.Judgement;
import org.nqueens.check.Rules;
import org.nqueens.check.Verdict;
import org.nqueens.check.run.Submission;
import org.nqueens.runner.ExitCode;
import org.nqueens.runner.Question;
import org.nqueens.runner.Sizes;
import org.nqueens.runner.Text;
import org.nqueens.runner.output.Output;
import org.nqueens.runner.output.Report;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description =
                "Tell whether solvers are right and, if not, why. Runs them with your rights: it is no security sandbox.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  nqueens check Solution.java",
            "  nqueens check class/ --task solve --sizes 4..10 --feedback letters/ -o grades.csv",
            "  nqueens check --run 'node queens.js {n}'"
        })
final class CheckCommand implements Subcommand {

    @Parameters(
            paramLabel = "PATH",
            converter = Values.ToPath.class,
            description = "A Java, C, C++ or Python source, a jar, or a folder of submissions.")
    List<Path> paths = new ArrayList<>();

    @Mixin
    SubmissionOptions options = new SubmissionOptions();

    @Option(
            names = "--task",
            paramLabel = "TASK",
            completionCandidates = Candidates.Tasks.class,
            converter = Values.ToTask.class,
            description = "solve, count or find. Default: what each program sets out to do.")
    @Nullable
    Question task;

    @Option(
            names = "--sizes",
            paramLabel = "SIZES",
            description = "The sizes required, as in 4..10. Default: 1..8, and more if time allows.")
    @Nullable
    String sizes;

    @Option(
            names = "--timeout",
            paramLabel = "TIME",
            converter = Values.ToDuration.class,
            description = "For each run of a program. Default: 10s.")
    Duration timeout = Duration.ofSeconds(10);

    @Option(
            names = "--feedback",
            paramLabel = "DIR",
            converter = Values.ToPath.class,
            description = "Write a file for each submission, to hand back to its author.")
    @Nullable
    Path feedbackFolder;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            completionCandidates = Candidates.ReportFormats.class,
            description = "table, json, csv or markdown. Default: table, which is prose.")
    @Nullable
    String format;

    @Mixin
    OutputOption outputOption = new OutputOption();

    @Override
    public int run(Terminal terminal) {
        Report.Format chosen = outputOption.format(format, Report.Format.TABLE);
        Rules rules = options.rules(task, sizes == null ? null : Sizes.parse(sizes), timeout);
        Classroom classroom = new Classroom(paths, options.single, options.commands, feedbackFolder);
        Feedback feedback = new Feedback(rules);
        try (Output output = outputOption.open(terminal, Submission.filesIn(paths))) {
            List<Judgement> judgements =
                    classroom.check(rules, terminal::isInterrupted, terminal::progress, judgement -> {
                        if (chosen == Report.Format.TABLE) {
                            terminal.progress("");
                            output.write(feedback.letter(judgement) + (classroom.size() > 1 ? "\n" : ""));
                            output.flush();
                        }
                    });
            terminal.progress("");
            output.write(
                    chosen == Report.Format.TABLE
                            ? summary(judgements)
                            : feedback.report(judgements).render(chosen));
            output.finish();
            if (judgements.stream().anyMatch(judgement -> judgement.verdict().isFault())) {
                return ExitCode.NEGATIVE_VERDICT;
            }
            return judgements.stream().allMatch(judgement -> judgement.verdict() == Verdict.PASS)
                    ? ExitCode.ANSWERED
                    : ExitCode.UNFINISHED;
        }
    }

    private static String summary(List<Judgement> judgements) {
        Map<Verdict, Long> counts = judgements.stream()
                .collect(Collectors.groupingBy(Judgement::verdict, TreeMap::new, Collectors.counting()));
        return judgements.size() == 1
                ? ""
                : counts.entrySet().stream()
                        .map(count -> count.getValue() + " " + Text.id(count.getKey()))
                        .collect(joining(", ", judgements.size() + " submissions: ", "\n"));
    }
}
