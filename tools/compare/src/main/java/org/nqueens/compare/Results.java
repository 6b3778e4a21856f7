package org.nqueens.compare;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nqueens.runner.Question;
import org.nqueens.runner.Text;

/** A race's heats, and what follows from setting them side by side. */
public final class Results {

    final List<Heat> heats;
    final Question task;
    final int threads;
    final boolean complete;

    /** Strikes out the times of any contestant that was wrong anywhere. */
    Results(List<Heat> heats, Question task, int threads, boolean complete) {
        Set<String> wrong = heats.stream()
                .filter(heat -> heat.status() == Status.WRONG)
                .map(Heat::contestant)
                .collect(toSet());
        this.heats = heats.stream()
                .map(heat -> heat.status() == Status.OK && wrong.contains(heat.contestant())
                        ? Heat.failed(
                                heat.contestant(),
                                heat.course(),
                                Status.WRONG,
                                "right here, but wrong on another board")
                        : heat)
                .toList();
        this.task = task;
        this.threads = threads;
        this.complete = complete;
    }

    public boolean isComplete() {
        return complete;
    }

    public boolean foundFault() {
        return heats.stream().anyMatch(heat -> heat.status() == Status.WRONG || heat.status() == Status.CRASHED);
    }

    public boolean timedAny() {
        return heats.stream().anyMatch(heat -> heat.status() == Status.OK);
    }

    /** Returns the times on a course, fastest first. */
    private List<Timing> timings(Course course) {
        return heats.stream()
                .filter(heat -> heat.course().equals(course))
                .flatMap(heat -> Stream.ofNullable(heat.timing()))
                .sorted(Comparator.comparingDouble(Timing::seconds))
                .toList();
    }

    @Nullable
    Double ratio(Heat heat) {
        return heat.timing() == null
                ? null
                : heat.timing().seconds() / timings(heat.course()).get(0).seconds();
    }

    /** Tells whether a heat is one of several that cannot be told from the fastest. */
    boolean isTie(Heat heat) {
        List<Timing> all = timings(heat.course());
        return heat.timing() != null
                && heat.timing().tiesWith(all.get(0))
                && all.stream().filter(all.get(0)::tiesWith).count() > 1;
    }

    /** Returns the factor by which the time grew for each step of n, since the plain board before. */
    @Nullable
    Double growth(Heat heat) {
        Heat before = heats.stream()
                .filter(other -> other.contestant().equals(heat.contestant())
                        && other.course().size() < heat.course().size())
                .reduce((first, second) -> second)
                .orElse(null);
        if (before == null
                || before.timing() == null
                || heat.timing() == null
                || !heat.course().puzzle().isPlain()
                || !before.course().puzzle().isPlain()) {
            return null;
        }
        return Math.pow(
                heat.timing().seconds() / before.timing().seconds(),
                1.0 / (heat.course().size() - before.course().size()));
    }

    public List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        if (!complete) {
            warnings.add("Incomplete: the race was interrupted, and these are the rows measured until then.");
        }
        long noisy = heats.stream()
                .filter(heat -> heat.timing() != null && heat.timing().isNoisy() && heat.seeds() == 1)
                .count();
        if (noisy > 0) {
            warnings.add(
                    "Too noisy to rank closely: " + Text.plural(noisy, "time")
                            + " may be out by more than 20%. Close other programs, keep the machine on mains power, or use larger sizes, and run it again.");
        }
        return warnings;
    }
}
