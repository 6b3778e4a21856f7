package org.nqueens.check;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nqueens.check.run.Sandbox;
import org.nqueens.check.run.Submission;
import org.nqueens.runner.BadInput;
import org.nqueens.runner.Text;
import org.nqueens.runner.Unfinished;
import org.nqueens.runner.output.Output;
import org.nqueens.runner.plugins.Scratch;

/** Checks many submissions, one on each core, and writes their feedback files. */
public final class Classroom {

    private final List<Submission> submissions = new ArrayList<>();
    private final @Nullable Path feedbackFolder;

    public Classroom(List<Path> paths, boolean asOne, List<String> commands, @Nullable Path feedbackFolder) {
        this.feedbackFolder = feedbackFolder;
        List<Submission> found = paths.stream()
                .flatMap(path -> Submission.in(path, asOne).stream())
                .filter(submission -> feedbackFolder == null
                        || !absolute(feedbackFolder).equals(absolute(requireNonNull(submission.path()))))
                .distinct()
                .toList();
        for (Submission submission : found) { // namesakes are told apart by their paths
            boolean namesake = found.stream()
                            .filter(other -> other.name().equals(submission.name()))
                            .count()
                    > 1;
            submissions.add(
                    namesake ? new Submission(String.valueOf(submission.path()), submission.path()) : submission);
        }
        commands.forEach(command -> submissions.add(new Submission(command, null)));
        if (submissions.isEmpty()) {
            throw new BadInput(
                    "there is nothing to check; give a source file, a folder that holds some, or --run 'CMD {n}'");
        }
    }

    private static Path absolute(Path path) {
        return path.toAbsolutePath().normalize();
    }

    public int size() {
        return submissions.size();
    }

    /** Checks all the submissions, passing on each judgement in order as soon as it is known. */
    public List<Judgement> check(
            Rules rules, BooleanSupplier cancelled, Consumer<String> progress, Consumer<Judgement> each) {
        List<Path> letters = feedbackFiles();
        List<Path> inputs = Submission.filesIn(submissions.stream()
                .flatMap(submission -> Stream.ofNullable(submission.path()))
                .toList());
        ExecutorService pool = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        try (Scratch scratch = new Scratch()) {
            try {
                List<CompletableFuture<Judgement>> pending = submissions.stream()
                        .map(submission ->
                                CompletableFuture.supplyAsync(() -> check(submission, rules, scratch, cancelled), pool))
                        .toList();
                List<Judgement> judgements = new ArrayList<>();
                for (int i = 0; i < size(); i++) {
                    progress.accept("checking " + (i + 1) + " of " + size() + ": "
                            + submissions.get(i).name());
                    judgements.add(pending.get(i).join());
                    each.accept(judgements.get(i));
                    if (!letters.isEmpty()) {
                        try (Output letter = Output.to(letters.get(i), inputs)) {
                            letter.write(new Feedback(rules).letter(judgements.get(i)));
                            letter.finish();
                        }
                    }
                }
                return judgements;
            } finally {
                stop(pool);
            }
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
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

    private static Judgement check(Submission submission, Rules rules, Scratch scratch, BooleanSupplier cancelled) {
        try {
            Path folder = scratch.newFolder();
            Judgement judgement =
                    Checker.check(submission, rules, new Sandbox(folder, rules.timeout(), cancelled), false);
            Scratch.delete(folder);
            return new Judgement(
                    submission,
                    judgement.task(),
                    judgement.sizes(),
                    judgement.method(),
                    judgement.finding(),
                    judgement.notes(),
                    null); // lets its output go
        } catch (Unfinished interrupted) {
            throw interrupted;
        } catch (IOException
                | RuntimeException
                | StackOverflowError
                | LinkageError e) { // it must not cost the others theirs
            return Judgement.unrun(submission, Verdict.SKIPPED, "the checker itself failed on it: " + e);
        }
    }

    /** Makes the folder, and gives each submission a file name of its own. */
    private List<Path> feedbackFiles() {
        if (feedbackFolder == null) {
            return List.of();
        }
        try {
            Output.to(Files.createDirectories(feedbackFolder).resolve(".probe"), List.of())
                    .close();
        } catch (IOException e) {
            throw BadInput.cannot("make the folder", feedbackFolder, e);
        }
        boolean unicode = "UTF-8".equalsIgnoreCase(System.getProperty("sun.jnu.encoding"));
        Set<String> taken = new HashSet<>();
        List<Path> files = new ArrayList<>();
        for (Submission submission : submissions) {
            String base = Text.shorten(submission.name(), 100)
                    .replaceAll(unicode ? "^[.-]|[^\\p{L}\\p{N}._ -]" : "^[.-]|[^\\w. -]", "_");
            String name = base;
            for (int copy = 2; !taken.add(name.toLowerCase(Locale.ROOT)); copy++) {
                name = base + "-" + copy;
            }
            files.add(feedbackFolder.resolve(name + ".txt"));
        }
        return files;
    }
}
