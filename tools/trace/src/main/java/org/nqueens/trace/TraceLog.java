package org.nqueens.trace;

import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.nqueens.api.Puzzle;
import org.nqueens.engine.steps.Recording;
import org.nqueens.engine.steps.Step;
import org.nqueens.formats.Text;

/** Writes a line for each step, indented by its depth. */
final class TraceLog {
    private TraceLog() {}

    static void write(List<Recording> recordings, Consumer<String> out) {
        String separator = "";
        for (Recording recording : recordings) {
            out.accept(separator);
            separator = "\n";
            int index = 0;
            out.accept(recording.reasons().sentence(-1) == null ? "" : why(recording, -1, "") + "\n");
            for (Step step : recording.steps()) {
                String indent = "  ".repeat(step.depth());
                out.accept(indent + line(step, recording.puzzle()) + why(recording, index, ": ") + "\n");
                Conclusion.mistakeAt(recording, index++)
                        .ifPresent(sentence -> out.accept(indent + "^ The first mistake: " + sentence + "\n"));
            }
            out.accept(Text.printable(Conclusion.of(recording)) + "\n");
        }
    }

    private static String why(Recording recording, int index, String separator) {
        String sentence = recording.reasons().sentence(index);
        return sentence == null ? "" : separator + sentence;
    }

    private static String line(Step step, Puzzle puzzle) {
        if (step.square() == null) {
            return Text.id(step.kind()) + " " + Objects.toString(step.board(), "a malformed board");
        }
        String line = Text.id(step.kind()) + " " + step.square();
        if (step.attacker() != null) {
            return line + ": attacked by " + step.attacker();
        }
        return Collections.binarySearch(puzzle.blockedSquares(), step.square()) >= 0 ? line + ": blocked" : line;
    }
}
