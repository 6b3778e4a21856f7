package org.nqueens.judge;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nqueens.engine.Task;
import org.nqueens.judge.answers.Answer;
import org.nqueens.judge.answers.Evidence;
import org.nqueens.judge.answers.FixedSizes;
import org.nqueens.judge.answers.Reading;
import org.nqueens.judge.findings.Finding;
import org.nqueens.programs.Invocation;

/** Gathers the evidence on one way of calling a program. It chooses what to run, and leaves every verdict to Decision. */
final class Prober {
    private static final List<Integer> FIRST_SIZES = List.of(4, 5, 6);

    /** Below 4 there may be nothing to find, and a search that needs luck need not know it. */
    private static final List<Integer> SIZES_FOR_LUCK = List.of(4, 5, 6, 8);

    private static final int SEEDS_FOR_A_RATE = 40;
    private static final int SEEDS_AT_SMALL_SIZES = 8;
    private static final int SEEDS_TO_FIND_A_RACE = 12;

    /** After a run of this many seconds, a board above n = 10 would take too long. */
    private static final double SLOW = 0.6;

    final Invocation invocation;
    private final Runs runs;
    private final boolean isExercise;
    private final Map<List<Integer>, Answer> answers = new LinkedHashMap<>(); // by size and seed
    private List<Answer> inOneProcess = List.of();
    private @Nullable Evidence evidence; // of the runs so far, once it has been asked for

    Prober(Runs runs, Invocation invocation, boolean isExercise) {
        this.runs = runs;
        this.invocation = invocation;
        this.isExercise = isExercise;
    }

    Evidence evidence() {
        if (evidence == null) {
            List<Answer> all = List.copyOf(answers.values());
            List<Integer> asked = requireNonNullElse(runs.requirements.sizes(), List.of(0));
            evidence = new Evidence(
                    invocation,
                    takesSize() || all.isEmpty()
                            ? all
                            : FixedSizes.answersIn(all, runs.program.constant(), asked.get(asked.size() - 1)),
                    inOneProcess,
                    isExercise);
        }
        return evidence;
    }

    private boolean takesSize() {
        return invocation.way() != Invocation.Way.NOT_AT_ALL;
    }

    boolean isGivenInput() {
        return !invocation.stdin().isEmpty();
    }

    /** Returns the first run, unless there was no time for it. */
    Optional<Answer> first() {
        return answers.values().stream().findFirst();
    }

    /** Makes a run, unless it has been made, and tells whether there was time for it. */
    private boolean run(int size, int seed, Effort effort) throws IOException {
        List<Integer> key = List.of(size, seed);
        if (answers.containsKey(key) && !answers.get(key).wasStopped()) {
            return true;
        }
        Optional<Answer> answer = runs.answer(invocation, size, seed, effort);
        answer.ifPresent(given -> answers.put(key, given));
        evidence = null;
        return answer.isPresent();
    }

    /** Tries the first few sizes, and stops where more would show nothing. */
    Prober sample(Effort effort) throws IOException {
        String before = null;
        for (int size : takesSize() ? FIRST_SIZES : List.of(0)) {
            Answer answer = run(size, 0, effort) ? answers.get(List.of(size, 0)) : null;
            if (answer == null
                    || answer.wasStopped()
                    || answer.steadyText().equals(before)
                    || (!answer.showsABoard() && !answer.sizesShown(true).isEmpty())) {
                break;
            }
            before = answer.steadyText();
        }
        return this;
    }

    /** Calls a function many times in one process. If it is right, that also saves starting many. */
    Prober sampleInOneProcess() throws IOException {
        List<Integer> asked = requireNonNullElse(runs.requirements.sizes(), List.of());
        List<Integer> sizes = Stream.of(4, 5, 6, 1, 2, 3, 7, 8, 9, 4)
                .filter(size -> size < 9 || asked.isEmpty() || asked.contains(size))
                .toList();
        inOneProcess = runs.answers(invocation, sizes, 0, Effort.TRIAL);
        List<Answer> returned = inOneProcess.stream()
                .takeWhile(answer -> answer.reply().hasValue())
                .toList();
        List<Integer> answered =
                returned.stream().map(Answer::size).distinct().sorted().toList();
        if (answered.containsAll(FIRST_SIZES)
                && Decision.of(
                                        new Evidence(invocation, returned, List.of(), true),
                                        new Requirements(null, answered, runs.requirements.timeout(), null, null))
                                .finding()
                        == null) {
            returned.forEach(answer -> answers.putIfAbsent(List.of(answer.size(), 0), answer));
        }
        return sample(Effort.REQUIRED);
    }

    /** Looks for a seed that changes its answers. The source says only how long to look. */
    Prober tryOtherSeeds() throws IOException {
        List<Integer> sizes = takesSize() ? List.of(5, 4) : List.of(0);
        boolean hangs = answers.values().stream().allMatch(Answer::wasStopped);
        boolean hasEnded = !hangs;
        for (int seed = 1; seed < Luck.RUNS_TO_SAY_NEVER / sizes.size(); seed++) {
            Evidence soFar = evidence();
            boolean alwaysFails =
                    answers.values().stream().allMatch(answer -> answer.reply().crash() != null);
            int patience = alwaysFails || !runs.program.hints().looksRandom()
                    ? (hangs ? 0 : 2)
                    : soFar.showsABoard() && hasEnded ? SEEDS_AT_SMALL_SIZES : seed;
            if (seed > patience || (soFar.isRandom() && soFar.showsABoard() && (!takesSize() || soFar.followsSize()))) {
                break;
            }
            for (int size : sizes) {
                if (!run(size, seed, hangs ? Effort.GLANCE : Effort.TRIAL)) {
                    return this;
                }
                hasEnded |= !requireNonNull(answers.get(List.of(size, seed))).wasStopped();
            }
        }
        return this;
    }

    /** Makes the rest of the runs, and returns what they come to. */
    CheckResult finish() throws IOException {
        Reading reading = reading(decide());
        boolean isComplete = reading != null && reading.task() != Task.FIND && decide().finding() == null;
        if (!isComplete && !(isExercise && evidence().returnsAllBoards())) {
            tryOtherSeeds();
        }
        if (takesSize()
                && !evidence().followsSize()
                && answers.values().stream().noneMatch(Answer::wasStopped)) {
            run(Evidence.TEXTBOOK_SIZE, 0, Effort.TRIAL); // a larger board shows better whether there is room for one
        }
        reading = reading(decide());
        if (reading != null && reading.mayGiveUp()) {
            trySeeds();
        } else if (takesSize() && reading != null) {
            trySizes();
        }
        CheckResult result = decide();
        if (result.finding() == null && runs.program.hints().usesThreads()) {
            int size = takesSize()
                    ? result.sizes().stream()
                            .filter(each -> each <= 9)
                            .reduce(result.sizes().get(0), Math::max)
                    : 0;
            for (int seed = 1; seed < SEEDS_TO_FIND_A_RACE && run(size, seed, Effort.EXTRA); seed++) {}
            return decide();
        }
        return result;
    }

    private CheckResult decide() {
        return Decision.of(evidence(), runs.requirements);
    }

    private static @Nullable Reading reading(CheckResult result) {
        return result.subject() instanceof CheckResult.Called called ? called.reading() : null;
    }

    /** Tries the sizes in order, and goes on a little past the first wrong one, since the pattern shows the cause. */
    private void trySizes() throws IOException {
        List<Integer> asked = runs.requirements.sizes();
        double lastSeconds = 0;
        for (int size :
                asked != null ? asked : IntStream.rangeClosed(1, 12).boxed().toList()) {
            CheckResult soFar = decide();
            Finding fault = soFar.verdict().isFault() ? soFar.finding() : null;
            boolean isOptional = asked == null && size > Requirements.MUST_FINISH;
            boolean hasEnded = fault != null
                    ? size > (fault instanceof Finding.Wrong ? Math.max(6, fault.size() + 1) : fault.size())
                    : isOptional
                            && (!soFar.sizes().contains(size - 1)
                                    || (size > 10 && lastSeconds > SLOW)
                                    || (size > 11 && soFar.task() == Task.SOLVE));
            if (hasEnded
                    || !run(
                            size,
                            0,
                            isOptional || (fault != null && size > fault.size()) ? Effort.EXTRA : Effort.REQUIRED)) {
                return;
            }
            lastSeconds = requireNonNull(answers.get(List.of(size, 0))).reply().ownSeconds();
        }
    }

    /** Gives each size a turn with each seed, so that all get their share of the time. */
    private void trySeeds() throws IOException {
        List<Integer> asked = runs.requirements.sizes();
        List<Integer> sizes = takesSize() ? requireNonNullElse(asked, SIZES_FOR_LUCK) : List.of(0);
        for (int seed = 0; seed < Luck.RUNS_TO_SAY_NEVER; seed++) {
            for (int size : sizes) {
                boolean isSolved = size == 2
                        || size == 3
                        || evidence().answers().stream()
                                .anyMatch(answer -> (size == 0 || answer.size() == size) && answer.showsASolution());
                boolean isBrief = asked == null && size > 0 && size < Evidence.TEXTBOOK_SIZE;
                if (seed < (isBrief ? SEEDS_AT_SMALL_SIZES : isSolved ? SEEDS_FOR_A_RATE : Luck.RUNS_TO_SAY_NEVER)) {
                    run(size, seed, seed == 0 ? Effort.REQUIRED : isSolved || isBrief ? Effort.EXTRA : Effort.TRIAL);
                }
            }
        }
    }
}
