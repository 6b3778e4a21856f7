package org.nqueens.trace;

import java.util.List;
import org.nqueens.api.Board;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import org.nqueens.api.Square;
import org.nqueens.engine.Catalog;
import org.nqueens.engine.steps.Mistake;
import org.nqueens.engine.steps.Recording;

/** Recordings for the tests. */
final class Recordings {
    private Recordings() {}

    static Recording of(String algorithm, int size) {
        return of(algorithm, Puzzle.of(size), 100_000);
    }

    static Recording of(String algorithm, Puzzle puzzle, int mostSteps) {
        Recording recording = new Recording(algorithm, puzzle, mostSteps);
        AlgorithmRecorder.record(
                Catalog.installed().named(algorithm), same -> same, recording, Run.of(puzzle), true, () -> false);
        return recording;
    }

    /** A search that puts a queen under attack, reports two wrong boards and crashes. */
    static Recording faulty() {
        Recording recording = new Recording("mine.py", Puzzle.of(2), 100);
        recording.placed(0, 0, 0);
        recording.placed(1, 1, 1);
        recording.found(Board.of(0, 1));
        recording.found(null);
        recording.mark(new Mistake.UnderAttack(1, new Square(1, 1), new Square(0, 0), null));
        recording.end(Recording.Ending.CRASHED, "IndexError");
        return recording;
    }

    static String written(TraceFormat format, Recording... recordings) {
        return format.render(List.of(recordings));
    }
}
