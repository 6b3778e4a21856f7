package org.nqueens.grading;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nqueens.formats.BadInput;
import org.nqueens.formats.Unfinished;
import org.nqueens.grading.assignment.Assignment;
import org.nqueens.grading.assignment.Criterion;
import org.nqueens.grading.assignment.Mark;
import org.nqueens.grading.assignment.Marker;
import org.nqueens.grading.download.ClassDownload;
import org.nqueens.judge.CheckResult;
import org.nqueens.judge.Requirements;
import org.nqueens.judge.SubmissionCheck;
import org.nqueens.judge.findings.Finding;
import org.nqueens.programs.ScratchFolder;
import org.nqueens.programs.Submission;
import org.nqueens.programs.process.Bubblewrap;
import org.nqueens.programs.process.ChildProcess;

/** Checks many submissions, one on each core. Whatever happens to one, the others get their verdicts. */
public final class Grader implements AutoCloseable {
    private final ScratchFolder scratch = new ScratchFolder();
    private final List<Submission> submissions = new ArrayList<>();

    private final Set<Path> confined = new HashSet<>();

    /**
     * Finds the submissions. The folder for letters is none, even if it lies among them.
     *
     * @param isTrusted whether a class may run with the user's rights
     */
    public Grader(List<Path> paths, boolean asOne, boolean isTrusted, List<String> commands, @Nullable Path letters) {
        Set<Submission> found = new LinkedHashSet<>();
        for (Path path : paths.stream().distinct().toList()) {
            boolean isConfined = Files.exists(path) && Bubblewrap.isNeeded(path, asOne, isTrusted);
            for (Submission submission : ClassDownload.in(path, asOne, scratch)) {
                Path own = requireNonNull(submission.path());
                if (letters == null || !absolute(letters).equals(absolute(own))) {
                    found.add(submission);
                    confined.addAll(isConfined ? List.of(own) : List.of());
                }
            }
        }
        Map<String, Long> namesakes = found.stream().collect(groupingBy(Submission::name, counting()));
        found.forEach(submission -> submissions.add(
                namesakes.getOrDefault(submission.name(), 0L) > 1 ? submission.namedByPath() : submission));
        commands.stream().distinct().forEach(command -> submissions.add(new Submission(command, null)));
        if (submissions.isEmpty()) {
            throw new BadInput(
                    "there is nothing to check; give a source file, a folder that holds some, or --run 'CMD {n}'");
        }
    }

    private static Path absolute(Path path) {
        return path.toAbsolutePath().normalize();
    }

    public List<Submission> submissions() {
        return submissions;
    }

    /** Checks all the submissions, passing on each result in order as soon as it is known. */
    public void run(
            Requirements requirements,
            @Nullable Assignment assignment,
            BooleanSupplier cancelled,
            Consumer<String> progress,
            Consumer<Grade> each) {
        ExecutorService pool = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        try {
            List<CompletableFuture<Grade>> pending = submissions.stream()
                    .map(submission -> CompletableFuture.supplyAsync(
                            () -> check(submission, requirements, assignment, cancelled), pool))
                    .collect(Collectors.toCollection(ArrayList::new));
            for (int i = 0; i < submissions.size(); i++) {
                progress.accept("checking " + (i + 1) + " of " + submissions.size() + ": "
                        + submissions.get(i).name());
                Grade grade = pending.remove(0).join(); // a grade may hold a recording, so none is kept
                progress.accept("");
                if (cancelled.getAsBoolean()) { // Ctrl-C reaches the programs too, and that is no crash of theirs
                    throw new Unfinished("interrupted");
                }
                each.accept(grade);
            }
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        } finally {
            stop(pool);
        }
    }

    private static void stop(ExecutorService pool) {
        pool.shutdownNow();
        try {
            pool.awaitTermination(4, TimeUnit.SECONDS); // each worker kills its child on the way out
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        scratch.close();
    }

    private Grade check(
            Submission submission,
            Requirements requirements,
            @Nullable Assignment assignment,
            BooleanSupplier cancelled) {
        long start = System.nanoTime();
        CheckResult result;
        try {
            Path folder = scratch.newFolder();
            try {
                ChildProcess free = new ChildProcess(folder, requirements.timeout(), cancelled);
                ChildProcess child = confined.contains(submission.path()) ? free.confined() : free;
                if (assignment != null) {
                    return Grade.of(submission, new Marker(submission, requirements, child).mark(assignment));
                }
                result = new SubmissionCheck(submission, child, false).run(requirements);
            } finally {
                ScratchFolder.delete(folder);
            }
        } catch (Unfinished interrupted) {
            throw interrupted;
        } catch (IOException | RuntimeException | VirtualMachineError | LinkageError e) {
            String where = Stream.of(e.getStackTrace())
                    .limit(1)
                    .map(frame -> " at " + frame)
                    .collect(joining());
            result = CheckResult.of(new Finding.NotJudged(Finding.Obstacle.CHECKER_FAILED, e + where));
        }
        List<Mark> marks = new ArrayList<>();
        for (Criterion criterion : assignment == null ? List.<Criterion>of() : assignment.criteria()) {
            marks.add(new Mark(criterion, result, List.of(), 0));
        }
        return new Grade(submission, result, marks, (System.nanoTime() - start) / 1e9);
    }
}
