package org.nqueens.check.read;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nqueens.api.Board;
import org.nqueens.check.run.Execution;
import org.nqueens.check.run.Reply;

/** Output is read by its structure, whatever its signs and its noise. */
class ReadingTest {

    /** The solutions of n = 4 to 6, and two of n = 11, whose columns take two digits. */
    private static final Map<Integer, String> SOLUTIONS = Map.of(
            4, "1302 2031",
            5, "02413 03142 13024 14203 20314 24130 30241 31420 41302 42031",
            6, "135024 251403 304152 420531",
            11, "02468a13579 0369147a258");

    private static List<Board> boards(int size) {
        return Stream.of(SOLUTIONS.get(size).split(" ", -1))
                .map(digits ->
                        Board.of(digits.chars().map(c -> Character.digit(c, 16)).toArray()))
                .toList();
    }

    private static Function<Board, String> grid(String queen, String empty, String between, String rowEnd) {
        return board -> IntStream.range(0, board.size())
                .mapToObj(row -> IntStream.range(0, board.size())
                                .mapToObj(c -> c == board.column(row) ? queen.replace("#", "" + (row + 1)) : empty)
                                .collect(joining(between))
                        + rowEnd)
                .collect(joining());
    }

    private static Function<Board, String> list(String each, String between, int origin) {
        return board -> IntStream.range(0, board.size())
                .mapToObj(row -> each.replace("R", "" + (row + origin)).replace("C", "" + (board.column(row) + origin)))
                .collect(joining(between));
    }

    static Stream<Arguments> styles() {
        return Stream.of(
                arguments(grid("Q", ".", "", "\n"), "Enter n: ", "%s", "Solving..........\n"),
                arguments(grid("1", "0", " ", " \n"), "Enter the number of queens", "%s\n", "Total: 1000"),
                arguments(grid("Q", "-", "\t", "\n"), "", "Solution 3:\n%s--------------------\n", ""),
                arguments(grid("Q", "x", " ", "\n\n"), "", "%s", ""),
                arguments(grid("X", "_", "", "\n"), "", "trying row 1, column 2\n%s\n", ""),
                arguments(grid("#", "0", " ", "\n"), "", "%s\n", ""),
                arguments(grid("Q#", "*", "  ", "\n"), "", "%s\n", ""),
                arguments(grid("True", "False", ", ", "]\n"), "", "[%s", ""),
                arguments(grid("\u265B", "\u00B7", " | ", " |\n+---+\n"), "", "%s", ""),
                arguments(grid("[Q]", "[ ]", "", "\n"), "", "%s\n", ""),
                arguments(grid("Q", ".", "", "', '"), "[", "['%s'], ", "]"),
                arguments(list("C", " ", 0), "n? ", "%s\n", "done in 0.5 s"),
                arguments(list("C", " ", 1), "", "[%s ] ", ""),
                arguments(list("C", ", ", 1), "", "Solution 12: %s\n", ""),
                arguments(list("[R, C]", ", ", 0), "", "[%s]\n", ""),
                arguments(list("row R -> column C", "\n", 1), "", "%s\n\n", ""));
    }

    @ParameterizedTest
    @MethodSource("styles")
    void learnsAStyleAndReadsALargerBoardInIt(Function<Board, String> style, String before, String each, String after) {
        IntFunction<String> output = size -> boards(size).stream()
                .map(board -> each.replace("%s", style.apply(board)))
                .collect(joining("", before, after));
        Reading reading = Reading.learn(
                Stream.of(4, 5, 6).map(size -> reply(size, output.apply(size))).toList(),
                size -> boards(size).size());
        for (int size : SOLUTIONS.keySet()) {
            assertThat(reading.boards(output.apply(size), size).stream()
                            .filter(board -> !board.isFragment())
                            .map(Drawn::board))
                    .as(reading.description())
                    .isEqualTo(boards(size));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"C", "N-Queens for N=N0: C solutions (12 ms)", "----------\nSolutions: C\nCalls: 77\nTime: 3"})
    void findsTheCountAmongOtherNumbers(String template) {
        BiFunction<Integer, String, Reply> say =
                (size, count) -> reply(size, template.replace("N0", "" + size).replaceAll("\\bC\\b", count));
        Reading reading = Reading.learn(
                List.of(say.apply(4, "2"), say.apply(5, "10"), say.apply(6, "4")),
                size -> boards(size).size());
        assertThat(reading.description()).isEqualTo("a count");
        assertThat(reading.count(say.apply(12, "14,200"))).contains(14_200L);
    }

    private static Reply reply(int size, String printed) {
        return new Reply(size, printed, null, new Execution(Execution.Ending.EXITED, 0, printed, "", 0));
    }
}
