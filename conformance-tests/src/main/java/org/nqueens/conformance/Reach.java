package org.nqueens.conformance;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Outcome;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;

/**
 * The sizes to which an algorithm is held: those that were asked for, as far as it can finish them. Being slow breaks no
 * rule, so a size that takes too long is noted here, and left out from then on.
 */
final class Reach {

    /** Any search finishes a board of this size at once, so one that does not is endless. */
    static final int ALWAYS = 4;

    /** Hundreds of random puzzles are tried, so their sizes are those that take no longer than this. */
    private static final Duration QUICK = Duration.ofMillis(100);

    // A test class may supply a new instance for each try, so what has been learned is kept by class.
    private static final Map<Class<?>, Reach> KNOWN = Collections.synchronizedMap(new WeakHashMap<>());

    private final IntPredicate isWanted;
    private final SortedSet<Integer> missed = new ConcurrentSkipListSet<>();
    private volatile int smallestSlow = Integer.MAX_VALUE; // of the random puzzles
    private volatile @Nullable Violation cannotBeStopped;
    private boolean isMeasured;

    Reach(IntPredicate isWanted) {
        this.isWanted = isWanted;
    }

    static Reach of(Algorithm algorithm) {
        return KNOWN.computeIfAbsent(algorithm.getClass(), type -> new Reach(size -> true));
    }

    /** Forgets what was learned of an algorithm's class. */
    static Reach afresh(Algorithm algorithm, IntPredicate isWanted) {
        KNOWN.put(algorithm.getClass(), new Reach(isWanted));
        return of(algorithm);
    }

    /** Finds out, once, whether it can be stopped and which sizes are quick. No other check could be sure to end before. */
    synchronized void measure(Algorithm algorithm) {
        if (isMeasured) {
            return;
        }
        isMeasured = true;
        Subject subject = new Subject(algorithm, Rule.STOPPABLE, this);
        try {
            StopChecks.requireChancesToStop(subject);
        } catch (Violation violation) {
            cannotBeStopped = violation;
        }
        int tooLarge = cannotBeStopped == null || !cannotBeStopped.isTimeout()
                ? Puzzles.LARGEST_RANDOM + 1
                : cannotBeStopped.puzzle().size() - 1;
        for (int size = ALWAYS + 1; size < tooLarge && size <= Puzzles.LARGEST_RANDOM; size++) {
            boolean isQuickWhenCold = isQuick(subject, Puzzle.of(size));
            if (!isQuickWhenCold && !isQuick(subject, Puzzle.of(size))) {
                tooLarge = size;
            }
        }
        smallestSlow = tooLarge;
    }

    private static boolean isQuick(Subject subject, Puzzle puzzle) {
        try {
            return !subject.accepts(puzzle)
                    || subject.askFully(puzzle, Subject.limited(Run.of(puzzle), QUICK), board -> {})
                                    .status()
                            != Outcome.Status.CANCELLED;
        } catch (Violation crash) {
            return true; // the properties report it
        }
    }

    /** Returns what happened when it was first told to stop, if that broke a rule. */
    Optional<Violation> cannotBeStopped() {
        return Optional.ofNullable(cannotBeStopped);
    }

    boolean isWanted(int size) {
        return isWanted.test(size);
    }

    /** Tells whether a board may be tried: a search that ignores a stop would never come back from a large one. */
    boolean mayTry(int size) {
        Violation unstoppable = cannotBeStopped;
        return isWanted.test(size) && (unstoppable == null || !unstoppable.isTimeout() || size < smallestSlow);
    }

    boolean takesRandom(Puzzle puzzle) {
        return isWanted.test(puzzle.size()) && puzzle.size() < smallestSlow;
    }

    void miss(Puzzle puzzle) {
        smallestSlow = Math.min(smallestSlow, puzzle.size());
        missed.add(puzzle.size());
    }

    /** Returns the sizes at which some board was left unjudged. */
    List<Integer> missed() {
        return List.copyOf(missed);
    }
}
