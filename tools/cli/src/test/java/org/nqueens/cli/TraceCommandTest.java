package org.nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nqueens.api.Square;

class TraceCommandTest {

    private static List<JsonObject> events(List<JsonObject> rows, String kind) {
        return rows.stream()
                .filter(row -> row.get("event").getAsString().equals(kind))
                .toList();
    }

    @Test
    void theLogSaysWhichQueenAttacks() {
        assertThat(Result.of("trace 2").answer()).isEqualTo("""
                placed (0,0)
                  rejected (1,0): attacked by (0,0)
                  rejected (1,1): attacked by (0,0)
                placed (0,1)
                  rejected (1,0): attacked by (0,1)
                  rejected (1,1): attacked by (0,1)
                backtracking-arrays: 0 solutions in 6 steps
                """);
        assertThat(Result.of("trace 4 --block 0,0").answer()).startsWith("rejected (0,0): blocked\n");
    }

    /** 2,056 placements is OEIS A319284, and each placement short of a solution has a row of 8 squares tested. */
    @ParameterizedTest
    @ValueSource(strings = {"backtracking-arrays", "backtracking-validity-scan", "functional"})
    void recordsTheWholeOfEightQueens(String name) {
        List<JsonObject> rows = Result.of("trace 8 --format json -a", name).rows();

        assertThat(events(rows, "placed")).hasSize(2056);
        assertThat(events(rows, "found")).hasSize(92);
        assertThat(events(rows, "rejected"))
                .hasSize(8 * (1 + 2056 - 92) - 2056)
                .allMatch(row -> new Square(
                                row.get("row").getAsInt(), row.get("column").getAsInt())
                        .attacks(new Square(
                                row.get("attacker_row").getAsInt(),
                                row.get("attacker_column").getAsInt())));
    }

    @Test
    void theStepsAreThoseOfTheUsersOwnSolver() {
        assertThat(Result.of("trace 4 -a right-to-left --plugin ../../examples/plugins/RightToLeftSolver.java")
                        .answer())
                .startsWith("placed (0,3)\n  placed (1,1)\n");
    }

    @Test
    void replayingTheMovesOfALocalSearchGivesItsSolution() {
        List<JsonObject> rows =
                Result.of("trace 12 -a min-conflicts --format json").rows();
        String[] columns = new String[12];
        events(rows, "moved")
                .forEach(move ->
                        columns[move.get("row").getAsInt()] = move.get("column").getAsString());

        assertThat(events(rows, "found").get(0).get("columns").getAsString()).isEqualTo(String.join(" ", columns));
    }

    @Test
    void aCutRecordingSaysSo() {
        Result result = Result.of("trace 30 --steps 50 --format json");

        assertThat(result.err()).contains("the recording stops after 50 steps");
        assertThat(result.rows()).hasSize(51).last().asString().contains("\"ending\":\"steps-cut\"");
    }

    @Test
    void refusesWhatCannotBeTraced() {
        Result.of("trace 8 -a sat").isRefused("sat reports no steps");
        Result.of("trace 65").isRefused("0 to 64");
    }
}
