package org.nqueens.judge.watch;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Square;
import org.nqueens.engine.Task;
import org.nqueens.engine.steps.FirstMistake;
import org.nqueens.engine.steps.Mistake;
import org.nqueens.engine.steps.Recording;
import org.nqueens.formats.boards.WrittenBoard;
import org.nqueens.formats.reading.Notation;
import org.nqueens.judge.answers.Answer;
import org.nqueens.judge.answers.Reading;
import org.nqueens.judge.findings.Finding;
import org.nqueens.programs.Crash;
import org.nqueens.programs.Reply;
import org.nqueens.programs.recording.BoardHistory;
import org.nqueens.programs.recording.Call;

/**
 * One recorded run of a program, with what is known of its answer. It adds the run's search and first mistake to a recording.
 *
 * @param answer null if it is not known, because the recording was cut
 * @param reading null if its answer cannot be read
 */
record Watched(
        Reply reply, @Nullable Answer answer, @Nullable Reading reading, boolean isRight, boolean isWrong) {
    /** An answer that is not proven, but is nothing more than one number, is held against its search as a count. */
    static Watched of(Reply reply, @Nullable Answer answer, @Nullable Reading proven) {
        Reading reading = proven == null && answer != null && answer.isOneNumber()
                ? Reading.of(List.of(answer), Task.COUNT)
                : proven;
        if (answer == null || reading == null) {
            return new Watched(reply, answer, null, false, false);
        }
        Finding finding = reading.fault(answer).orElse(null);
        return new Watched(reply, answer, reading, finding == null, finding instanceof Finding.Wrong);
    }

    Recording.Ending ending() {
        return reply.crash() != null
                ? Recording.Ending.CRASHED
                : reply.ending().isLimit() ? Recording.Ending.TIMED_OUT : Recording.Ending.COMPLETE;
    }

    boolean isInDoubt() {
        return answer != null && !isRight;
    }

    private boolean hasFailed() {
        return isWrong || ending() != Recording.Ending.COMPLETE;
    }

    private List<WrittenBoard> boards() {
        return isRight || isWrong ? requireNonNull(reading).boardsIn(requireNonNull(answer), isWrong) : List.of();
    }

    Set<Set<Square>> drawn() {
        return reading != null && reading.form() == Notation.GRID
                ? boards().stream().map(ProgramSteps::queensOf).collect(toSet())
                : Set.of();
    }

    private @Nullable Crash crash() {
        return isRight || !reply.hasCrashed() ? null : reply.crash();
    }

    /** Adds only lines, for a program with no board to read, and tells whether it has a fault for them to show. */
    boolean addLines(Call.Log log, Recording recording, MistakeLines.Rerun rerun) throws IOException {
        Crash crash = crash();
        if (crash != null) {
            MistakeLines.markCrash(crash, rerun.between(log.calls(), MistakeLines.TO_THE_END), recording);
        } else if (isWrong) {
            MistakeLines.keepStart(log, recording, rerun);
        }
        return crash != null || isWrong;
    }

    void addSearch(BoardHistory history, Recording recording, MistakeLines.Rerun rerun) throws IOException {
        BoardHistory.Placement offTheBoard = history.cutWhereItLeavesTheBoard().orElse(null);
        if (history.isCut()) {
            recording.end(Recording.Ending.STEPS_CUT, "");
        }
        boolean isWhole = recording.ending() != Recording.Ending.STEPS_CUT;
        List<WrittenBoard> boards = boards();
        Long count = isWhole && (isRight || isWrong)
                ? requireNonNull(reading)
                        .countIn(requireNonNull(answer))
                        .orElse(isWrong && boards.isEmpty() ? (Long) 0L : null)
                : null;
        recording.readFrom(new Recording.BoardVariable(
                history.shape.variable(),
                history.shape.kind().description + (history.shape.origin() == 1 ? ", counted from 1" : "")));
        ProgramSteps steps = new ProgramSteps(recording.puzzle().size(), history, boards, count);
        boolean accounted = steps.addTo(
                recording, isWhole, reply.crash() != null, isRight || answer == null ? null : answer.text());
        if (isWrong && isWhole) {
            steps.differingAnswer().ifPresent(recording::noteAnswer);
        }
        Optional<Mistake> first =
                isRight ? Optional.empty() : firstMistake(steps, accounted, history.isCut(), recording);
        if (first.isEmpty() && offTheBoard != null) {
            MistakeLines.markOffTheBoard(offTheBoard, history, recording, rerun);
        } else if (!isRight) {
            markMistake(first, history, steps, recording, rerun);
        }
    }

    private Optional<Mistake> firstMistake(
            ProgramSteps steps, boolean accounted, boolean breaksOff, Recording recording) {
        // With no answer to go by, a search that ends without ever coming near a solution is still wrong.
        boolean findsTooLittle = accounted && (isWrong || recording.ending() == Recording.Ending.COMPLETE);
        Stream<Mistake> ofTheBoard = steps.mistakes()
                .filter(mistake ->
                        hasFailed() || breaksOff || findsTooLittle || mistake instanceof Mistake.ReportedTooEarly);
        Optional<Mistake> ofTheSteps = findsTooLittle
                ? FirstMistake.in(recording, isWrong && requireNonNull(reading).task() != Task.FIND)
                : Optional.empty();
        return Stream.concat(ofTheBoard, ofTheSteps.stream())
                .min(Comparator.comparingInt(Mistake::step))
                .map(this::withItsDefect);
    }

    /** A step cannot hold a board that has no proper shape, so what is wrong with it is taken from the answer. */
    private Mistake withItsDefect(Mistake mistake) {
        return boards().stream()
                .filter(board -> mistake instanceof Mistake.OtherBoardReported other && other.board() == null)
                .flatMap(board -> Stream.ofNullable(board.defect()))
                .<Mistake>map(defect -> new Mistake.Malformed(mistake.step(), defect))
                .findFirst()
                .orElse(mistake);
    }

    private void markMistake(
            Optional<Mistake> first,
            BoardHistory history,
            ProgramSteps steps,
            Recording recording,
            MistakeLines.Rerun rerun)
            throws IOException {
        Crash crash = crash();
        if (first.isPresent()) {
            MistakeLines.mark(first.get(), recording, history, steps, rerun);
        } else if (crash != null && recording.ending() == Recording.Ending.CRASHED) {
            int last = MistakeLines.callOf(history, history.placements.size() - 1);
            MistakeLines.markCrash(crash, rerun.between(last, MistakeLines.TO_THE_END), recording);
        } else if (answer != null) {
            boolean isSilent = reply.returned() == null && answer.text().isBlank() && reply.leftNothingElse();
            MistakeLines.markLostSolution(isSilent, recording, history, steps, rerun);
        }
    }
}
