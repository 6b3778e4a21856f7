package org.nqueens.compare;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.nqueens.check.Rules;
import org.nqueens.runner.BadInput;
import org.nqueens.runner.Question;
import org.nqueens.runner.Text;
import org.nqueens.runner.Unfinished;
import org.nqueens.runner.plugins.Scratch;

/** Runs every contestant over every course, one at a time so that none disturbs another. */
public final class Race {

    /**
     * What to race.
     *
     * @param names algorithms, files and folders; with no commands either, the core solvers and the plug-ins
     * @param task null for the one that most contestants can do
     * @param rules how to check and call submissions
     * @param timeout for one run
     */
    public record Plan(
            List<String> names,
            List<String> commands,
            List<Path> plugins,
            boolean single,
            Rules rules,
            List<Course> courses,
            @Nullable Question task,
            Duration timeout,
            int threads) {}

    private Race() {}

    /** Runs the race. If it is cancelled, the results so far are returned, marked incomplete. */
    public static Results run(Plan plan, BooleanSupplier cancelled, Consumer<String> progress) {
        List<Heat> heats = new ArrayList<>();
        Question task = requireNonNullElse(plan.task, Question.SOLVE);
        try (Scratch scratch = new Scratch()) {
            List<Contestant> contestants = new Entries(plan, scratch, cancelled, progress).contestants();
            task = plan.task != null
                    ? plan.task
                    : Collections.max(
                            List.of(Question.values()),
                            Comparator.comparingLong(asked -> contestants.stream()
                                    .filter(one -> one.answers(asked))
                                    .count()));
            if (plan.threads > 1 && task != Question.COUNT) {
                throw new BadInput("--threads needs --task count, the only task that is split among threads");
            }
            int total = plan.courses.size() * contestants.size();
            for (Course course : plan.courses) {
                for (Contestant contestant : contestants) {
                    progress.accept("measuring " + (heats.size() + 1) + " of " + total + ": " + course.label() + ", "
                            + contestant.name());
                    heats.add(heat(contestant, course, task, plan.threads, heats));
                }
            }
            return new Results(heats, task, plan.threads, true);
        } catch (IOException | Unfinished e) {
            if (cancelled.getAsBoolean()) {
                return new Results(heats, task, plan.threads, false);
            }
            throw new Unfinished("the race could not go on: " + e.getMessage(), e);
        }
    }

    private static Heat heat(Contestant contestant, Course course, Question task, int threads, List<Heat> earlier)
            throws IOException {
        Optional<Heat> stopper = earlier.stream()
                .filter(heat -> heat.contestant().equals(contestant.name()) && stops(heat, course))
                .findFirst();
        if (stopper.isPresent()) {
            return Heat.failed(
                    contestant.name(),
                    course,
                    Status.NOT_TRIED,
                    Text.id(stopper.get().status()) + " at "
                            + stopper.get().course().label());
        }
        try {
            return contestant.run(course, task, threads);
        } catch (Contestant.Dropout e) {
            return Heat.failed(contestant.name(), course, e.status, String.valueOf(e.getMessage()));
        }
    }

    /** A refusal costs nothing to ask again, and a smaller board's may not hold for a larger one. */
    private static boolean stops(Heat heat, Course course) {
        return switch (heat.status()) {
            case WRONG -> true;
            case CRASHED, TIMED_OUT, UNVERIFIED -> heat.course().size() < course.size();
            default -> false;
        };
    }
}
