package org.nqueens.compare.contestants;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.nqueens.api.Outcome;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Work;
import org.nqueens.engine.Catalog;
import org.nqueens.engine.ExpectedAnswers;
import org.nqueens.engine.Task;
import org.nqueens.engine.VerifiedRun;
import org.nqueens.engine.settings.Spec;
import org.nqueens.formats.BadInput;
import org.nqueens.formats.Text;
import org.nqueens.formats.Unfinished;
import org.nqueens.formats.puzzles.PuzzleFile;
import org.nqueens.judge.VerificationJob;
import org.nqueens.judge.findings.Finding;
import org.nqueens.programs.java.JavaJob;
import org.nqueens.programs.java.Plugins;
import org.nqueens.programs.process.ChildProcess;

/**
 * An algorithm that implements the API. A plug-in is only ever loaded in a child.
 *
 * @param name with its settings, if it was given any
 * @param algorithm the name that it has in its catalogue, with the same settings
 * @param classes where a child finds a plug-in; empty if it is built in
 * @param hasOwnRandomness whether it draws random numbers that the seed of a run does not set
 * @param ranksWork false if its check found that its placements cannot be replayed
 */
public record AlgorithmContestant(
        String name,
        Origin origin,
        String algorithm,
        List<Task> tasks,
        String classes,
        boolean hasOwnRandomness,
        boolean ranksWork,
        ChildProcess child)
        implements Contestant {
    private static final int SEEDS = 8;

    @Override
    public String remark() {
        return ranksWork ? "" : "its placements cannot be replayed, so its work is left out; 'nqueens check' says why";
    }

    @Override
    public boolean answers(Task task) {
        return tasks.contains(task);
    }

    /** Loads a plug-in with settings. The result is why it cannot be, or else empty. */
    record SettingsCheck(String classes, List<String> names) implements JavaJob<String> {
        @Override
        public String call() {
            try {
                names.forEach(Catalog.of(Plugins.load(Path.of(classes)))::named);
                return "";
            } catch (BadInput e) {
                return String.valueOf(e.getMessage());
            }
        }
    }

    @Override
    public List<Contestant> with(String settings) throws IOException {
        List<String> names =
                Spec.sweep(algorithm + settings).stream().map(Spec::toString).toList();
        if (classes.isEmpty()) {
            names.forEach(Catalog.installed()::named);
        } else {
            String refusal = new SettingsCheck(classes, names)
                    .runIn(child.withTimeout(Duration.ofSeconds(30)), String.class)
                    .value();
            if (refusal == null || !refusal.isEmpty()) {
                throw new BadInput(requireNonNullElse(refusal, "cannot load " + name + settings));
            }
        }
        return names.stream()
                .<Contestant>map(each -> new AlgorithmContestant(
                        name + each.substring(algorithm.length()),
                        origin,
                        each,
                        tasks,
                        classes,
                        hasOwnRandomness,
                        ranksWork,
                        child))
                .toList();
    }

    @Override
    public UntimedRun verify(Puzzle puzzle, Task task) throws FailedRun, IOException {
        if (!answers(task)) {
            throw new FailedRun(
                    Status.REFUSED,
                    "it cannot " + Text.id(task) + ", only "
                            + (tasks.isEmpty()
                                    ? "estimate"
                                    : tasks.stream().map(Text::id).collect(joining(", "))));
        }
        VerificationJob job = job(puzzle, task);
        Duration patience =
                child.timeout().multipliedBy(task == Task.FIND ? SEEDS : 1).plusSeconds(5);
        VerifiedRun result = requireRight(job, job.run(child.withTimeout(patience)), puzzle);
        return new UntimedRun(
                ranksWork ? result.work() : Work.NONE,
                ranksWork ? result.widths() : List.of(),
                result.runs(),
                result.seconds(),
                false);
    }

    @Override
    public Time time(Puzzle puzzle, Task task, int threads, UntimedRun verified) throws FailedRun, IOException {
        return new JmhTiming(job(puzzle, task), null, puzzle.size(), threads, verified.seeds(), verified.coldSeconds())
                .measure(child);
    }

    private VerificationJob job(Puzzle puzzle, Task task) {
        return new VerificationJob(
                classes,
                algorithm,
                task,
                PuzzleFile.text(puzzle),
                SEEDS,
                child.timeout().toMillis());
    }

    private VerifiedRun requireRight(VerificationJob run, JavaJob.Result<VerifiedRun> ended, Puzzle puzzle)
            throws FailedRun {
        VerifiedRun result = ended.value();
        if (result != null && result.refusal() != null) {
            throw new FailedRun(Status.REFUSED, result.refusal());
        } else if (result != null && result.status() == Outcome.Status.GAVE_UP && result.wrongBoard() == null) {
            throw new FailedRun(
                    Status.GAVE_UP,
                    Text.format(
                            "it solved %d of %d seeds; 'nqueens experiment' measures how often it succeeds",
                            result.answer(), result.runs()));
        }
        try {
            Optional<Finding> finding =
                    run.judge(ended, ExpectedAnswers.patientRun(puzzle, child.timeout(), child.cancelled()));
            if (finding.isPresent()) {
                throw new FailedRun(finding.get());
            }
        } catch (Unfinished e) {
            if (child.cancelled().getAsBoolean()) {
                throw e;
            }
            throw FailedRun.unverified();
        }
        return requireNonNull(result);
    }
}
