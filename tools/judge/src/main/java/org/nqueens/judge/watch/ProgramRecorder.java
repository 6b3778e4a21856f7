package org.nqueens.judge.watch;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Puzzle;
import org.nqueens.engine.Task;
import org.nqueens.engine.TreeWidths;
import org.nqueens.engine.steps.Recording;
import org.nqueens.engine.steps.Step;
import org.nqueens.judge.answers.Answer;
import org.nqueens.judge.answers.Reading;
import org.nqueens.programs.Build;
import org.nqueens.programs.Invocation;
import org.nqueens.programs.Reply;
import org.nqueens.programs.recording.BoardFinder;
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
            TWO_READINGS,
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
    private BoardFinder.Choice choice = BoardFinder.Choice.NONE;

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

    /** Has it read the board as the user says. */
    public ProgramRecorder choosing(BoardFinder.Choice users) {
        choice = users;
        return this;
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
        Recording recording = record("", size, 2 * MOST_CALLS);
        TreeWidths widths = new TreeWidths(size);
        recording.steps(Step.Kind.PLACED).forEach(step -> widths.placed(step.depth(), 0, 0));
        return recording.ending() == Recording.Ending.COMPLETE
                        && recording.boardVariable().isPresent()
                ? widths.mean(1)
                : List.of();
    }

    /** Records a size. With 0, which is for a program that takes no n, the size is the smallest that its search fits. */
    public Recording record(String name, int asked, int mostSteps) throws IOException, NotRecorded {
        int mostCalls = (int) Math.min(MOST_CALLS, 4L * mostSteps + 1000);
        Reply reply = invocation.record(probed, timeout, asked, mostCalls);
        Call.Log log = Call.parse(reply.calls());
        boolean isCut = log.calls() >= mostCalls;
        int size = asked > 0 ? asked : sizeOf(log);
        Watched run = Watched.of(reply, isCut ? answerWithoutRecording(size) : new Answer(reply, size), reading);
        MistakeLines.Rerun rerun = (after, until) -> LinesRun.parse(invocation
                .recordLines(plain.language().forRecording(plain, true).orElseThrow(), timeout, asked, after, until)
                .calls());
        Recording recording = new Recording(name, Puzzle.of(size), mostSteps);
        recording.end(
                isCut ? Recording.Ending.STEPS_CUT : run.ending(),
                reply.crash() == null ? "" : reply.crash().message());
        try {
            run.addSearch(history(log, size, run), recording, rerun);
        } catch (NotRecorded e) {
            boolean hasLines = (e.reason == NotRecorded.Reason.NO_BOARD || e.reason == NotRecorded.Reason.ONE_CALL)
                    && log.calls() > 0;
            if (!hasLines || choice.variable() != null || !run.addLines(log, recording, rerun)) {
                throw e;
            }
        }
        return recording;
    }

    private @Nullable Answer answerWithoutRecording(int size) throws IOException {
        return reading == null || size > 10
                ? null
                : new Answer(invocation.call(plain, timeout, List.of(size), 0).get(0), size);
    }

    /** On too small a board, only the start of a search fits. */
    private int sizeOf(Call.Log log) {
        int best = 8;
        int most = 0;
        for (int size = 4; size <= 32 && (most == 0 || size == best + 1); size++) {
            int placements = BoardFinder.find(log, size, choice, true, Set.of()).stream()
                    .filter(BoardHistory::staysOnTheBoard)
                    .mapToInt(history -> history.placements.size())
                    .findFirst()
                    .orElse(0);
            best = placements > most ? size : best;
            most = Math.max(most, placements);
        }
        return best;
    }

    private BoardHistory history(Call.Log log, int size, Watched run) throws IOException, NotRecorded {
        if (log.usesThreads()) {
            throw new NotRecorded(NotRecorded.Reason.THREADS, List.of());
        }
        List<BoardHistory> fitting = BoardFinder.find(log, size, choice, run.isInDoubt(), run.drawn());
        Call.Log larger = log;
        if ((fitting.size() != 1 || size < SMALLEST_TO_LEARN - 1)
                && size < SMALLEST_TO_LEARN
                && invocation.way() != Invocation.Way.NOT_AT_ALL) {
            larger = Call.parse(
                    invocation.record(probed, timeout, SMALLEST_TO_LEARN, 1000).calls());
            fitting = BoardFinder.find(larger, SMALLEST_TO_LEARN, choice, run.isInDoubt(), Set.of());
            fitting =
                    fitting.size() == 1 ? fitting.get(0).on(log, size).stream().toList() : fitting;
        }
        if (fitting.size() == 1) {
            return fitting.get(0);
        }
        List<String> variables = larger.byFunction().values().stream()
                .flatMap(calls -> calls.get(0).variables().keySet().stream())
                .distinct()
                .toList();
        NotRecorded.Reason reason = switch (larger.calls()) {
            case 0 -> NotRecorded.Reason.NO_RECURSION;
            case 1 -> NotRecorded.Reason.ONE_CALL;
            default -> fitting.isEmpty() ? NotRecorded.Reason.NO_BOARD : NotRecorded.Reason.TWO_READINGS;
        };
        throw new NotRecorded(reason, variables);
    }
}
