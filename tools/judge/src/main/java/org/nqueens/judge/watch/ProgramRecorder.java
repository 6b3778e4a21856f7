package org.nqueens.judge.watch;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Puzzle;
import org.nqueens.engine.Task;
import org.nqueens.engine.steps.FirstMistake;
import org.nqueens.engine.steps.Mistake;
import org.nqueens.engine.steps.Recording;
import org.nqueens.engine.steps.Step;
import org.nqueens.formats.boards.WrittenBoard;
import org.nqueens.judge.answers.Answer;
import org.nqueens.judge.answers.Reading;
import org.nqueens.judge.findings.Finding;
import org.nqueens.programs.Build;
import org.nqueens.programs.Invocation;
import org.nqueens.programs.Reply;
import org.nqueens.programs.recording.BoardHistory;
import org.nqueens.programs.recording.Call;

/** Records the search of a program as it was written, in a child with the limits of a check. */
public final class ProgramRecorder {
    /** There is no search to show. */
    public static final class NotRecorded extends Exception {
        public enum Reason {
            LANGUAGE,
            NO_RECURSION,
            THREADS,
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
                .forRecording(build)
                .orElseThrow(() -> new NotRecorded(NotRecorded.Reason.LANGUAGE, List.of()));
        this.invocation = invocation;
        this.reading = reading;
        this.timeout = timeout;
    }

    /** Tells whether it has no recursion, and runs too few lines to have searched a board of this size. */
    public boolean answersWithoutSearching(int size) throws IOException {
        Call.Log log = Call.parse(invocation.record(probed, timeout, size, 1).calls());
        // The fewest lines of any search are well above these: n = 8 takes 113 placements to its first solution, and a
        // few hundred to all, even with symmetry.
        long fewest = reading != null && reading.task() != Task.FIND && size >= 8 ? 256 : size >= 6 ? 32 : 8;
        return log.byFunction().isEmpty() && log.lines() > 0 && log.lines() <= fewest;
    }

    /** Counts its placements at a size, if its whole search can be recorded within the timeout. */
    public OptionalLong placements(int size) throws IOException, NotRecorded {
        Recording recording = record("", size, 2 * MOST_CALLS, null);
        return recording.ending() == Recording.Ending.COMPLETE
                ? OptionalLong.of(recording.count(Step.Kind.PLACED))
                : OptionalLong.empty();
    }

    /** Records a size. With 0, which is for a program that takes no n, the size is the smallest that its board fits. */
    public Recording record(String name, int asked, int mostSteps, @Nullable String variable)
            throws IOException, NotRecorded {
        int mostCalls = (int) Math.min(MOST_CALLS, 4L * mostSteps + 1000);
        Reply reply = invocation.record(probed, timeout, asked, mostCalls);
        Call.Log log = Call.parse(reply.calls());
        boolean isCut = log.byFunction().values().stream().mapToInt(List::size).sum() >= mostCalls;
        int size = asked > 0
                ? asked
                : IntStream.rangeClosed(4, 32)
                        .filter(each ->
                                BoardHistory.find(log, each, variable, true).isPresent())
                        .findFirst()
                        .orElse(8);
        Answer answer = reading == null || (isCut && size > 10)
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
        boolean endsBadly = reply.crash() != null || reply.ending().isLimit();
        BoardHistory history = history(log, size, variable, isWrong || endsBadly);

        Recording recording = new Recording(name, Puzzle.of(size), mostSteps);
        recording.readFrom(new Recording.BoardVariable(history.shape.variable(), history.shape.kind().description));
        boolean answered = answer != null && reading != null && (finding == null || isWrong);
        List<WrittenBoard> boards =
                answered ? requireNonNull(reading).decoder().boardsIn(requireNonNull(answer), isWrong) : List.of();
        Long count = !answered || isCut
                ? null
                : requireNonNull(reading)
                        .decoder()
                        .totalIn(requireNonNull(answer))
                        .orElse(isWrong && boards.isEmpty() ? (Long) 0L : null);
        ProgramSteps steps = new ProgramSteps(size, history, boards, count);
        boolean accounted = steps.addTo(recording, !isCut, reply.crash() != null);
        recording.end(
                isCut
                        ? Recording.Ending.STEPS_CUT
                        : reply.crash() != null
                                ? Recording.Ending.CRASHED
                                : endsBadly ? Recording.Ending.TIMED_OUT : Recording.Ending.COMPLETE,
                reply.crash() == null ? "" : reply.crash().message());
        // With no answer to go by, a search that ends without ever coming near a solution is still wrong.
        boolean findsNothing = !answered && recording.ending() == Recording.Ending.COMPLETE;
        Optional<Mistake> fromAnswers = (isWrong || findsNothing) && accounted
                ? FirstMistake.in(recording, isWrong && requireNonNull(reading).task() != Task.FIND)
                : Optional.empty();
        Stream.concat(
                        steps.leftBehind().filter(any -> isWrong || endsBadly || (findsNothing && accounted)).stream(),
                        fromAnswers.stream())
                .filter(mistake -> mistake.step() < recording.steps().size())
                .min(Comparator.comparingInt(Mistake::step))
                .ifPresent(recording::mark);
        return recording;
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
        NotRecorded.Reason reason =
                larger.byFunction().isEmpty() ? NotRecorded.Reason.NO_RECURSION : NotRecorded.Reason.NO_BOARD;
        return history.orElseThrow(() -> new NotRecorded(reason, variables));
    }
}
