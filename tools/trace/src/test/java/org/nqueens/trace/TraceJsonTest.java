package org.nqueens.trace;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nqueens.api.Square;
import org.nqueens.engine.steps.Recording;

class TraceJsonTest {
    private static List<JsonObject> rows(Recording recording) {
        return JsonParser.parseString(Recordings.written(TraceFormat.JSON, recording))
                .getAsJsonArray()
                .asList()
                .stream()
                .map(JsonElement::getAsJsonObject)
                .toList();
    }

    private static List<JsonObject> events(List<JsonObject> rows, String kinds) {
        return rows.stream()
                .filter(row -> row.get("event").getAsString().matches(kinds))
                .toList();
    }

    private static Square square(JsonObject row, String prefix) {
        return new Square(
                row.get(prefix + "row").getAsInt(), row.get(prefix + "column").getAsInt());
    }

    /** 152 placements is OEIS A319284, and each placement short of a solution has a row of 6 squares tested. */
    @ParameterizedTest
    @ValueSource(strings = {"backtracking-arrays", "backtracking-validity-scan", "functional"})
    void hasTheWholeOfSixQueens(String name) {
        List<JsonObject> rows = rows(Recordings.of(name, 6));

        assertThat(events(rows, "placed")).hasSize(152);
        assertThat(events(rows, "found")).hasSize(4);
        assertThat(events(rows, "rejected"))
                .hasSize(6 * (1 + 152 - 4) - 152)
                .allMatch(row -> square(row, "").attacks(square(row, "attacker_")));
    }

    @Test
    void replayingALocalSearchGivesItsSolution() {
        List<JsonObject> rows = rows(Recordings.of("min-conflicts", 12));
        String[] columns = new String[12];
        events(rows, "placed|moved")
                .forEach(step ->
                        columns[step.get("row").getAsInt()] = step.get("column").getAsString());

        assertThat(events(rows, "found").get(0).get("columns").getAsString()).isEqualTo(String.join(" ", columns));
    }

    @Test
    void theMistakeIsASentenceAtItsStep() {
        List<JsonObject> rows = rows(Recordings.faulty());

        assertThat(rows).map(row -> row.get("mistake").isJsonNull()).containsExactly(true, false, true, true, true);
        assertThat(rows.get(1)).hasToString("""
                        {"algorithm":"mine.py","step":2,"event":"placed","depth":1,"row":1,"column":1,"attacker_row":null,\
                        "attacker_column":null,"columns":null,"ending":null,"mistake":"It put a queen on (1,1), which the \
                        queen on (0,0) attacks, and went on to report the board.","lines":null,"why":null}""");
        assertThat(rows.get(3).get("columns").isJsonNull()).isTrue();
        assertThat(rows.get(4).get("ending").getAsString()).isEqualTo("crashed");
    }
}
