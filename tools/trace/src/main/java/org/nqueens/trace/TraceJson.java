package org.nqueens.trace;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Board;
import org.nqueens.api.Square;
import org.nqueens.engine.steps.Mistake;
import org.nqueens.engine.steps.Recording;
import org.nqueens.engine.steps.Step;
import org.nqueens.engine.steps.Stretch;
import org.nqueens.formats.Text;
import org.nqueens.formats.output.JsonRows;

/** Writes an object for each step, and one more for the end of each recording. */
final class TraceJson {
    private static final List<String> KEYS = List.of(
            "algorithm",
            "step",
            "event",
            "depth",
            "row",
            "column",
            "attacker_row",
            "attacker_column",
            "columns",
            "ending",
            "mistake",
            "lines",
            "why");

    private TraceJson() {}

    static void write(List<Recording> recordings, Consumer<String> out) {
        JsonRows rows = new JsonRows(KEYS, out);
        for (Recording recording : recordings) {
            int steps = recording.steps().size();
            for (int index = 0; index < steps; index++) {
                rows.add(row(recording, index));
            }
            String ending = Text.id(recording.ending());
            rows.add(Arrays.asList(
                    recording.name(),
                    steps,
                    "ended",
                    0,
                    null,
                    null,
                    null,
                    null,
                    null,
                    ending,
                    Conclusion.mistakeAt(recording, -1).orElse(null),
                    linesAt(recording, -1),
                    recording.reasons().sentence(-1)));
        }
        rows.finish();
    }

    private static List<@Nullable Object> row(Recording recording, int index) {
        Step step = recording.steps().get(index);
        Square square = step.square();
        Square attacker = step.attacker();
        Board board = step.board();
        return Arrays.asList(
                recording.name(),
                index + 1,
                Text.id(step.kind()),
                step.depth(),
                square == null ? null : square.row(),
                square == null ? null : square.column(),
                attacker == null ? null : attacker.row(),
                attacker == null ? null : attacker.column(),
                board == null
                        ? null
                        : IntStream.of(board.columns())
                                .mapToObj(Integer::toString)
                                .collect(joining(" ")),
                null,
                Conclusion.mistakeAt(recording, index).orElse(null),
                linesAt(recording, index),
                recording.reasons().sentence(index));
    }

    /** The lines of a recording with no steps go with its end, whose index is -1. */
    private static @Nullable String linesAt(Recording recording, int index) {
        return recording
                .stretch()
                .filter(any -> recording.mistake().map(Mistake::step).orElse(-1) == index)
                .map(Stretch::numbers)
                .orElse(null);
    }
}
