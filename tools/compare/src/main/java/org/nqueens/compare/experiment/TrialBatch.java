package org.nqueens.compare.experiment;

import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import org.nqueens.api.Puzzle;
import org.nqueens.formats.Unfinished;

/** The trials of a contestant that one thread runs: every so many, from a first one. */
record TrialBatch(int first, int stride) {

    /** Takes each result as it comes, with the index of its trial. */
    interface Sink {
        void accept(int trial, RunResult result) throws IOException;
    }

    /** Runs one trial, or throws {@link Unfinished} if it is cancelled. */
    interface Runner {
        RunResult run(Puzzle puzzle, int seed) throws IOException;
    }

    void run(Design design, Runner runner, Sink sink) throws IOException {
        List<Design.Trial> trials = design.trials();
        Function<Design.Trial, Puzzle> puzzles = design.puzzles();
        for (int i = first; i < trials.size(); i += stride) {
            Design.Trial trial = trials.get(i);
            sink.accept(i, runner.run(puzzles.apply(trial), trial.seed()));
        }
    }
}
