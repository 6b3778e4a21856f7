package org.nqueens.judge.watch;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Puzzle;
import org.nqueens.engine.Task;
import org.nqueens.engine.TreeWidths;
import org.nqueens.engine.steps.FirstMistake;
import org.nqueens.engine.steps.Mistake;
import org.nqueens.engine.steps.Recording;
import org.nqueens.engine.steps.Step;
import org.nqueens.formats.boards.WrittenBoard;
import org.nqueens.judge.answers.Answer;
import org.nqueens.judge.answers.Reading;
import org.nqueens.judge.findings.Finding;
import org.nqueens.programs.Build;
import org.nqueens.programs.Crash;
import org.nqueens.programs.Invocation;
import org.nqueens.programs.Reply;
import org.nqueens.programs.recording.BoardHistory;
import org.nqueens.programs.recording.Call;
import org.nqueens.programs.recording.LinesRun;

/** Records the search of a program as it was written, in a child with the limits of a check. */
public final class ProgramRecorder {
    /** There is no search to show. */
    public static final class NotRecorded extends Exception {
        public enum Reason {
            LANGUAGE,
            NO_RECURSION,
            THREADS,
            ONE_CALL,
            NO_BOARD,
            NO_STEPS
        }

        public final Reason reason;

        /** The variables that were looked at. */
        public final List<String> variables;

        NotRecorded(Reason reason, List<String> variables) {
            this.reason = reason;
            this.variables = variables;
        }
    }

    /** What the statements that a program without recursion executes say of it. */
    public enum Statements {
        TOO_FEW_FOR_A_SEARCH,
        /** Also for a program with recursion, whose statements are not counted. */
        UNCLEAR,
        TOO_MANY_FOR_A_TABLE
    }

    /** Each call takes about a kilobyte until it is read. */
    private static final int MOST_CALLS = 120_000;

    /** A board smaller than this gives too few calls to tell which variable holds it. */
    private static final int SMALLEST_TO_LEARN = 5;

    private final Build plain;
    private final Build probed;
    private final Invocation invocation;
    private final @Nullable Reading reading;
    private final Duration timeout;

    /** Prepares to record. The reading is null for a program whose answers could not be read. */
    public ProgramRecorder(Build build, Invocation invocation, @Nullable Reading reading, Duration timeout)
            throws IOException, NotRecorded {
        this.plain = build;
        this.probed = build.language()
                .forRecording(build, false)
                .orElseThrow(() -> new NotRecorded(NotRecorded.Reason.LANGUAGE, List.of()));
        this.invocation = invocation;
        this.reading = reading;
        this.timeout = timeout;
    }

    /** Counts the statements that it executes at a size, rounded down to a power of two. */
    public Statements statements(int size) throws IOException {
        Call.Log log = Call.parse(invocation.record(probed, timeout, size, 1).calls());
        Task task = reading == null || size < 8 ? Task.FIND : reading.task();
        // At n = 8, a search takes 113 placements to its first solution and 1,028 to half of them, with several
        // statements for each. A table or a formula takes a few for each queen, or for each square if it draws them.
        long tooFew = task == Task.SOLVE ? 2048 : task == Task.COUNT ? 256 : size >= 6 ? Math.max(32, 4 * size) : 8;
        long tooMany = reading != null && reading.task() == Task.SOLVE ? 32_768 : Math.min(65_536, 32L * size * size);
        if (!log.byFunction().isEmpty() || log.lines() == 0) {
            return Statements.UNCLEAR;
        }
        return log.lines() <= tooFew
                ? Statements.TOO_FEW_FOR_A_SEARCH
                : log.lines() >= tooMany ? Statements.TOO_MANY_FOR_A_TABLE : Statements.UNCLEAR;
    }

    /** Counts its placements at each depth, if its whole search can be recorded within the timeout. */
    public List<Long> placements(int size) throws IOException, NotRecorded {
        Recording recording = record("", size, 2 * MOST_CALLS, null);
        TreeWidths widths = new TreeWidths(size);
        recording.steps().stream()
                .filter(step -> step.kind() == Step.Kind.PLACED)
                .forEach(step -> widths.placed(step.depth(), 0, 0));
        return recording.ending() == Recording.Ending.COMPLETE
                        && recording.boardVariable().isPresent()
                ? widths.mean(1)
                : List.of();
    }

    /** Records the smallest size that shows a mistake. A board below 4 may be too small for one, and 1 seldom explains it. */
    public Recording explain(String name, int failing, int mostSteps, @Nullable String variable)
            throws IOException, NotRecorded {
        if (failing >= 4 || invocation.way() == Invocation.Way.NOT_AT_ALL) {
            return record(name, failing, mostSteps, variable);
        }
        for (int size : failing > 1 ? List.of(failing, 4, 5) : List.of(4, 5, failing)) {
            try {
                Recording recording = record(name, size, mostSteps, variable);
                if (recording.mistake().isPresent()) {
                    return recording;
                }
            } catch (NotRecorded e) {
                // Another size may show its search.
            }
        }
        return record(name, 4, mostSteps, variable);
    }

    /** Records a size. With 0, which is for a program that takes no n, the size is the smallest that its search fits. */
    public Recording record(String name, int asked, int mostSteps, @Nullable String variable)
            throws IOException, NotRecorded {
        int mostCalls = (int) Math.min(MOST_CALLS, 4L * mostSteps + 1000);
        Reply reply = invocation.record(probed, timeout, asked, mostCalls);
        Call.Log log = Call.parse(reply.calls());
        boolean isCut = log.calls() >= mostCalls;
        int size = asked > 0 ? asked : sizeOf(log, variable);
        Answer answer = isCut && (reading == null || size > 10)
                ? null
                : new Answer(
                        isCut
                                ? invocation
                                        .call(plain, timeout, List.of(size), 0)
                                        .get(0)
                                : reply,
                        size);
        Finding finding =
                answer == null || reading == null ? null : reading.fault(answer).orElse(null);
        boolean isWrong = finding instanceof Finding.Wrong;
        boolean isRight = answer != null && reading != null && finding == null;
        Crash crash = isRight || !reply.hasCrashed() ? null : reply.crash();
        boolean endsBadly = reply.crash() != null || reply.ending().isLimit();
        MistakeLines.Rerun rerun = (after, until) -> LinesRun.parse(invocation
                .recordLines(plain.language().forRecording(plain, true).orElseThrow(), timeout, asked, after, until)
                .calls());

        Recording recording = new Recording(name, Puzzle.of(size), mostSteps);
        Recording.Ending ending = isCut
                ? Recording.Ending.STEPS_CUT
                : reply.crash() != null
                        ? Recording.Ending.CRASHED
                        : endsBadly ? Recording.Ending.TIMED_OUT : Recording.Ending.COMPLETE;
        recording.end(ending, reply.crash() == null ? "" : reply.crash().message());
        BoardHistory history;
        try {
            history = history(log, size, variable, isWrong || endsBadly);
        } catch (NotRecorded e) {
            if (log.calls() == 0 || log.usesThreads() || variable != null || !(isWrong || crash != null)) {
                throw e;
            } else if (crash == null) {
                MistakeLines.keepStart(log, recording, rerun);
            } else {
                MistakeLines.markCrash(crash, rerun.between(log.calls(), MistakeLines.TO_THE_END), recording);
            }
            return recording;
        }
        if (history.isCut()) {
            isCut = true;
            recording.end(Recording.Ending.STEPS_CUT, "");
        }
        recording.readFrom(new Recording.BoardVariable(history.shape.variable(), history.shape.kind().description));
        ProgramSteps steps = isWrong || isRight
                ? stepsTo(requireNonNull(answer), isWrong, isCut, history)
                : new ProgramSteps(size, history, List.of(), null);
        boolean accounted =
                steps.addTo(recording, !isCut, reply.crash() != null, isRight || answer == null ? null : answer.text());
        if (isRight) {
            return recording;
        }
        // With no answer to go by, a search that ends without ever coming near a solution is still wrong.
        boolean findsTooLittle = accounted && (isWrong || recording.ending() == Recording.Ending.COMPLETE);
        Optional<Mistake> first = Stream.concat(
                        steps.mistakes()
                                .filter(mistake -> isWrong
                                        || endsBadly
                                        || findsTooLittle
                                        || mistake instanceof Mistake.ReportedTooEarly),
                        findsTooLittle
                                ? FirstMistake.in(
                                        recording,
                                        isWrong && requireNonNull(reading).task() != Task.FIND)
                                        .stream()
                                : Stream.empty())
                .min(Comparator.comparingInt(Mistake::step));
        if (first.isPresent()) {
            MistakeLines.mark(first.get(), recording, history, steps, rerun);
        } else if (crash != null && recording.ending() == Recording.Ending.CRASHED) {
            MistakeLines.markCrash(
                    crash,
                    rerun.between(MistakeLines.callOf(history, history.placements.size() - 1), MistakeLines.TO_THE_END),
                    recording);
        } else if (answer != null) {
            boolean isSilent = invocation.function() == null && answer.text().isBlank() && reply.leftNothingElse();
            MistakeLines.markLostSolution(isSilent, recording, history, steps, rerun);
        }
        return recording;
    }

    private ProgramSteps stepsTo(Answer answer, boolean isWrong, boolean isCut, BoardHistory history) {
        Reading read = requireNonNull(reading);
        List<WrittenBoard> boards = read.boardsIn(answer, isWrong);
        Long count = isCut ? null : read.countIn(answer).orElse(isWrong && boards.isEmpty() ? (Long) 0L : null);
        return new ProgramSteps(answer.size(), history, boards, count);
    }

    /** On too small a board, only the start of a search fits. */
    private static int sizeOf(Call.Log log, @Nullable String variable) {
        int best = 8;
        int most = 0;
        for (int size = 4; size <= 32 && (most == 0 || size == best + 1); size++) {
            int placements = BoardHistory.find(log, size, variable, true)
                    .map(history -> history.placements.size())
                    .orElse(0);
            best = placements > most ? size : best;
            most = Math.max(most, placements);
        }
        return best;
    }

    private BoardHistory history(Call.Log log, int size, @Nullable String variable, boolean isWrong)
            throws IOException, NotRecorded {
        if (log.usesThreads()) {
            throw new NotRecorded(NotRecorded.Reason.THREADS, List.of());
        }
        Optional<BoardHistory> history = BoardHistory.find(log, size, variable, isWrong);
        Call.Log larger = log;
        if ((history.isEmpty() || size < SMALLEST_TO_LEARN - 1)
                && size < SMALLEST_TO_LEARN
                && invocation.way() != Invocation.Way.NOT_AT_ALL) {
            larger = Call.parse(
                    invocation.record(probed, timeout, SMALLEST_TO_LEARN, 1000).calls());
            history = BoardHistory.find(larger, SMALLEST_TO_LEARN, variable, isWrong)
                    .flatMap(learned -> learned.on(log, size));
        }
        List<String> variables = larger.byFunction().values().stream()
                .flatMap(calls -> calls.get(0).variables().keySet().stream())
                .distinct()
                .toList();
        NotRecorded.Reason reason = larger.calls() == 0
                ? NotRecorded.Reason.NO_RECURSION
                : larger.calls() == 1 ? NotRecorded.Reason.ONE_CALL : NotRecorded.Reason.NO_BOARD;
        return history.orElseThrow(() -> new NotRecorded(reason, variables));
    }
}
