package org.nqueens.trace;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nqueens.api.Puzzle;
import org.nqueens.engine.steps.Column;
import org.nqueens.engine.steps.Recording;
import org.nqueens.engine.steps.Snapshot;

/** The data that the page is given. What it shows is tested in a browser. */
class TracePageTest {
    private static List<List<String>> trees(Recording... recordings) {
        return SameTree.groups(List.of(recordings)).stream()
                .map(group -> group.stream().map(Recording::name).toList())
                .toList();
    }

    private static Column<String> values(Memory memory, String name) {
        return memory.variables().stream()
                .filter(variable -> variable.name().equals(name))
                .findFirst()
                .orElseThrow()
                .values();
    }

    private static Stream<String> masks(Recording recording) {
        return Memory.of(recording.snapshots(), Masks.in(recording)).variables().stream()
                .filter(variable -> variable.bits() > 0)
                .map(Memory.Variable::name);
    }

    @Test
    void theSamePlacementsAreOneTreeAsFarAsTheyWereRecorded() {
        assertThat(trees(
                        Recordings.of("backtracking-arrays", Puzzle.of(6), 50),
                        Recordings.of("fewest-options", 6),
                        Recordings.of("bitmask", 6),
                        Recordings.of("functional", 6)))
                .containsExactly(List.of("backtracking-arrays", "bitmask", "functional"), List.of("fewest-options"));
    }

    @Test
    void aSearchThatEndsEarlyOrHasAMistakeStandsAlone() {
        Recording early = new Recording("early", Puzzle.of(4), 100);
        early.placed(0, 0, 0);

        assertThat(trees(early, Recordings.of("bitmask", 4))).hasSize(2);
        assertThat(trees(Recordings.faulty(), Recordings.faulty())).hasSize(2);
    }

    @Test
    void largeValuesThatKeepChangingAreKeptOnlyAsFarAsAPageCanHoldThem() {
        Recording recording = new Recording("large", Puzzle.of(4), 1000);
        for (int step = 0; step < 300; step++) {
            recording.at(new Snapshot("", 1, Map.of("weights", step + "0".repeat(100_000)), null));
            recording.placed(0, 0, 0);
        }

        assertThat(recording.steps()).hasSize(300);
        assertThat(recording.snapshots().places().size()).isEqualTo(100);
    }

    /** The fixed queen is in no array until the search reaches her row. */
    @Test
    void theVariablesAreTheSolversOwn() {
        Memory memory = Memory.of(
                Recordings.of("backtracking-arrays", Puzzle.of(4).withQueen(3, 2), 100)
                        .snapshots(),
                Map.of());

        // (0,0) is placed, and then (1,0) is rejected.
        assertThat(values(memory, "columns").at(1)).isEqualTo("[true,false,false,false]");
        assertThat(memory.lastRead().at(1)).isEqualTo(new Snapshot.Entry("columns", 0));
        assertThat(values(memory, "n").distinct()).containsExactly("4");
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 8, 64})
    void masksAreToldFromOtherNumbersByTheirValues(int size) {
        assertThat(masks(Recordings.of("bitmask", Puzzle.of(size), 300)))
                .containsExactly("columns", "rising", "falling", "wholeRow", "safe", "bit");
        assertThat(Stream.of("backtracking-arrays", "fewest-options", "min-conflicts")
                        .flatMap(name -> masks(Recordings.of(name, Puzzle.of(size), 300))))
                .isEmpty();
    }

    @Test
    void hasTheMistakeTheWrongBoardsAndTheSourceAsText() {
        Recording recording = Recordings.faulty();
        recording.sources().put("mine.py", "# </script>");
        String page = Recordings.written(TraceFormat.HTML, recording);
        String data = page.split("<script id=\"data\" type=\"application/json\">|</script>", -1)[1];
        JsonObject track = JsonParser.parseString(data)
                .getAsJsonObject()
                .getAsJsonArray("trees")
                .get(0)
                .getAsJsonArray()
                .get(0)
                .getAsJsonObject();

        assertThat(track.get("steps"))
                .isEqualTo(
                        JsonParser.parseString("{values: [[P,0,0,0], [P,1,1,1], [W,2,0,1], [W,2]], ids: [0,1,2,3]}"));
        assertThat(track.get("mistake")).asString().contains("\"step\":2", "\"culprits\":[{\"row\":1,\"column\":1}]");
        assertThat(track.getAsJsonObject("sources").get("mine.py").getAsString())
                .isEqualTo("# </script>");
    }
}
