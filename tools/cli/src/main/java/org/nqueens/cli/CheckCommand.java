package org.nqueens.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Outcome;
import org.nqueens.engine.Task;
import org.nqueens.formats.BadInput;
import org.nqueens.formats.CommandWords;
import org.nqueens.formats.Sizes;
import org.nqueens.formats.Unfinished;
import org.nqueens.formats.output.Output;
import org.nqueens.grading.Grader;
import org.nqueens.grading.assignment.Assignment;
import org.nqueens.grading.report.CheckFormat;
import org.nqueens.grading.report.Gradebook;
import org.nqueens.grading.report.LetterFolder;
import org.nqueens.judge.Requirements;
import org.nqueens.programs.Submission;
import org.nqueens.trace.TracePage;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description =
                "Tell whether solvers are right and, if not, why. A class is confined; a single program has your rights.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  nqueens check Solution.java",
            "  nqueens check class/ --task solve --sizes 4..10",
            "  nqueens check submissions.zip --assignment week3.toml --feedback letters/ -o grades.csv",
            "  nqueens check --run 'ruby queens.rb {n}'"
        })
final class CheckCommand implements Subcommand {

    @Parameters(
            paramLabel = "PATH",
            description =
                    "A Java, C, C++, Python or JavaScript source, a notebook, a jar, or a folder or zip of submissions.")
    List<Path> paths = new ArrayList<>();

    @Mixin
    SubmissionOptions options = new SubmissionOptions();

    @Option(
            names = "--task",
            paramLabel = "TASK",
            completionCandidates = Completions.Tasks.class,
            description = "What is required: solve, count or find. Default: what each program sets out to do.")
    @Nullable
    Task task;

    @Option(
            names = "--sizes",
            paramLabel = "SIZES",
            description = "The sizes required, as in 4..10. Default: 4..8, and up to 10 if it is quick.")
    @Nullable
    String sizes;

    @Option(
            names = "--assignment",
            paramLabel = "FILE",
            description = "Give points by the criteria in this TOML file, in place of --task and --sizes.")
    @Nullable
    Path assignmentFile;

    @Option(
            names = "--timeout",
            paramLabel = "TIME",
            description = "The limit on processor time for each run of a program. Default: 10s.")
    Duration timeout = Duration.ofSeconds(10);

    @Option(
            names = "--feedback",
            paramLabel = "DIR",
            description = "Write a file for each submission, to hand back to its author.")
    @Nullable
    Path feedbackFolder;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            completionCandidates = Completions.CheckFormats.class,
            description =
                    "table, json, csv, markdown, gradescope or junit. Default: table, which explains each verdict in words.")
    @Nullable
    String format;

    @Mixin
    OutputOption outputOption = new OutputOption();

    @Override
    public boolean takeAlone(String word) {
        return paths.add(CommandWords.path(word));
    }

    @Override
    public int run(Terminal terminal) {
        CheckFormat chosen = outputOption.format(format, CheckFormat.TABLE);
        if (assignmentFile != null && (task != null || sizes != null)) {
            throw new BadInput("an assignment gives its own task and sizes; leave out --task and --sizes");
        }
        Assignment assignment = assignmentFile == null ? null : Assignment.read(assignmentFile);
        Requirements requirements =
                options.entry.requirements(task, sizes == null ? null : Sizes.parse(sizes), timeout);
        List<Path> inputs = Submission.filesIn(
                Stream.concat(paths.stream(), Stream.ofNullable(assignmentFile)).toList());
        Gradebook gradebook = new Gradebook(requirements, assignment);
        try (Grader check = new Grader(paths, options.single, options.trust, options.commands, feedbackFolder);
                Output output = outputOption.open(terminal, inputs)) {
            chosen.requireFits(check.submissions().size());
            Optional<LetterFolder> letters =
                    Optional.ofNullable(feedbackFolder).map(folder -> new LetterFolder(folder, inputs));
            try {
                check.run(requirements, assignment, terminal::isInterrupted, terminal::progress, grade -> {
                    String letter = gradebook.enter(grade);
                    letters.ifPresent(folder -> folder.write(
                            grade.submission(),
                            letter,
                            grade.firstMistake()
                                    .map(first -> TracePage.render(List.of(first.recording())))
                                    .orElse(null)));
                    if (chosen == CheckFormat.TABLE) {
                        output.write(letter + (check.submissions().size() > 1 ? "\n" : ""));
                        output.flush();
                    }
                });
            } catch (Unfinished cut) {
                boolean isBegun = chosen == CheckFormat.TABLE || output.isHiddenUntilFinished();
                throw terminal.isInterrupted()
                        ? Unfinished.because(
                                Outcome.Status.CANCELLED, isBegun ? output.whenCut() : "no report was written")
                        : cut;
            }
            output.write(gradebook.render(chosen));
            output.finish();
            if (outputOption.file != null && check.submissions().size() > 1) {
                terminal.note(gradebook.summary().strip());
            }
        }
        return gradebook.exitCode();
    }
}
