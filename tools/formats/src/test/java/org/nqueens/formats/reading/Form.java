package org.nqueens.formats.reading;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.nqueens.api.Board;

/**
 * A way in which people write boards.
 *
 * @param writer writes one board, passing each cell through an operator that may damage it
 * @param page the whole text, with {@code <...>} round what is repeated for each board and {@code %s} for the board
 */
record Form(BiFunction<Board, UnaryOperator<String>, String> writer, String page) {
    private enum Labels {
        FROM_0,
        FROM_1,
        DOWN_TO_1,
        LETTERS;

        String of(int index, int size) {
            return switch (this) {
                case FROM_0 -> "" + index;
                case FROM_1 -> "" + (index + 1);
                case DOWN_TO_1 -> "" + (size - index);
                case LETTERS -> Character.toString('a' + index);
            };
        }
    }

    static final List<Form> ALL = List.of(
            grid("Q", ".", "", "%s\n").on("Enter n: <%s>Solving..........\n"),
            grid("Q", ".", " ", "%s\r\n").on("# 8 queens\r\n<# Q is a queen\r\n%s\r\n>92\r\n"),
            grid("Q", ".", "", "%s\n").on("```text\n<%s\n>```\n"),
            grid("1", "0", " ", "%s \n").on("Enter the number of queens<%s\n>Total: 1000"),
            grid("1", "0", "", "%s\n").on("<%s\n>"),
            grid("1", "0", ",", "%s,,\n").on("<%s,,,\n>"),
            grid("1", "0", ", ", "[%s]\n").on("<%s>"),
            grid("1.", "0.", " ", " [%s]\n").on("<[%s]\n>"),
            grid("Q", "", ",", "%s\n").on("<%s\n>"),
            grid("1.000e+00", "0.000e+00", " ", "%s\n"),
            grid("Q", "", ";", "%s\n"),
            grid("X", "", "\t", "%s\n"),
            grid("Q", "-", "\t", "%s\n").on("<Solution 3:\n%s--------------------\n>"),
            grid("Q", "x", " ", "%s\n\n"),
            grid("Q", "X", "", "%s\n"),
            grid("Q", "*", "", "%s\n").on("<%s\n>-1\n"),
            grid("Q", "0", " ", "%s\n").on("<--- 1 ---\n%s>"),
            grid("1", "_", " ", "%s\n").on("<%s\n>"),
            grid("X", "_", "", "%s\n").on("<trying row 1, column 2\n%s\n>"),
            grid("#", "0", " ", "%s\n").on("<%s\n>"),
            grid("Q", "#", " ", "%s\n").on("<%s\n>"),
            grid("Q{r}", "*", "  ", "%s\n").on("<%s\n>"),
            grid("{r}", "0", " ", "%s\n").on("<%s\n>"),
            grid("True", "False", ", ", "%s]\n").on("<[%s>"),
            grid("\u265B", "\u00B7", " | ", "%s |\n+---+\n"),
            grid("Q", " ", " | ", "| %s |\n").on("<+-------------+\n%s+-------------+\n>"),
            grid("\u001B[31mQ\u001B[0m", ".", " ", "%s\n"),
            grid("[Q]", "[ ]", "", "%s\n").on("<%s\n>"),
            grid("Q", ".", "", "%s', '").on("[<['%s'], >]"),
            grid("Q", ".", "", "    \"%s\",\n").on("[\n<  [\n%s  ],\n>]\n"),
            grid("'Q'", "'.'", ", ", "[%s]\n"),
            grid("Q", ".", "", "%s ").on("<%s\n>"),
            grid("Q", ".", "", "Row {r}: %s\n"),
            labelled("Q", ".", " ", "{l} %s\n", Labels.FROM_0, Labels.FROM_0).on("<  {h}\n%s\n>"),
            labelled("Q", ".", "", "{l} %s\n", Labels.FROM_1, Labels.LETTERS).on("<%s  {h}\n\n>"),
            labelled("Q", ".", " ", "{l} | %s | {l}\n", Labels.DOWN_TO_1, Labels.LETTERS)
                    .on("<    {h}\n  +---------+\n%s  +---------+\n    {h}\n>"),
            labelled("Q", "-", " ", "{l} %s\n", Labels.LETTERS, Labels.FROM_1).on("<  {h}\n%s>"),
            labelled("1", "0", "  ", "{l}  %s\n", Labels.FROM_0, Labels.FROM_0).on("<   {h}\n%s>"),
            labelled("1", "0", " ", "{l} | %s\n", Labels.FROM_1, Labels.FROM_1).on("<  | {h}\n--+--------\n%s\n>"),
            labelled("1", "0", " ", "{l} %s {l}\n", Labels.DOWN_TO_1, Labels.LETTERS)
                    .on("<%s  {h}\n>"),
            labelled("1", "0", " ", "{l} %s\n", Labels.LETTERS, Labels.LETTERS).on("<%s\n>"),
            labelled("1", "0", "", "{l} %s\n", Labels.FROM_0, Labels.FROM_0).on("<%s\n>"),
            labelled("Q", "", ",", "{l},%s\n", Labels.FROM_1, Labels.LETTERS).on("<,{h}\n%s\n>"),
            labelled("1", "0", ",", "{l},%s\n", Labels.FROM_0, Labels.FROM_0).on("<,{h}\n%s>"),
            labelled("Q", " ", " | ", "| {l} | %s |\n", Labels.FROM_1, Labels.LETTERS)
                    .on("<|   | {h} |\n|---|---|---|\n%s\n>"),
            list("{c}", " ", 0).on("n? <%s\n>done in 0.5 s"),
            list("{c}", " ", 1).on("<[%s ] >"),
            list("{c}", " ", 0).on("8x8, 2024-01-15\n<- %s # 1\n>"),
            list("{c}", " ", 1).on("<7. %s\n>"),
            list("{c}", "-", 1).on("<%s\n>"),
            list("{c}", ",", 0).on("<%s,,\n>"),
            list("{c}", ", ", 1).on("<Solution 12: %s\n>"),
            list("{c}", ", ", 0).on("<#3: (%s)\n>"),
            list("{c}", ",\n", 0).on("[\n<[\n%s\n],\n>]"),
            list("{c}", ", ", 0).on("{\"boards\": [<[%s], >]}"),
            list("np.int64({c})", ", ", 0).on("<[%s]\n>"),
            list("{r}: {c}", ", ", 0).on("<{%s}\n>"),
            list("[{r}, {c}]", ", ", 0).on("<[%s]\n>"),
            list("(np.int64({r}), np.int64({c}))", ", ", 0).on("<[%s]\n>"),
            list("({r},{c})", " ", 1).on("<%s\n>"),
            list("{r} {c}", "\n", 0).on("<%s\n\n>"),
            list("row {r} -> column {c}", "\n", 1).on("<%s\n\n>"));

    private static Form grid(String queen, String empty, String between, String line) {
        return labelled(queen, empty, between, line, Labels.FROM_0, Labels.FROM_0);
    }

    /** In a line, {l} is the row's label. On the page, {h} is the columns' labels. */
    private static Form labelled(String queen, String empty, String between, String line, Labels rows, Labels columns) {
        return new Form(
                (board, cell) -> join(board, between, column -> columns.of(column, board.size())) + "\0"
                        + join(
                                board,
                                "",
                                row -> line.replace(
                                                "%s",
                                                join(
                                                        board,
                                                        between,
                                                        column -> cell.apply(
                                                                column == board.column(row) ? queen : empty)))
                                        .replace("{l}", rows.of(row, board.size()))
                                        .replace("{r}", "" + (row + 1))),
                "<%s>");
    }

    private static Form list(String each, String between, int origin) {
        return new Form(
                (board, cell) -> "\0"
                        + join(
                                board,
                                between,
                                row -> each.replace("{r}", "" + (row + origin))
                                        .replace("{c}", cell.apply("" + (board.column(row) + origin)))),
                "<%s>");
    }

    private static String join(Board board, String between, IntFunction<String> each) {
        return IntStream.range(0, board.size()).mapToObj(each).collect(joining(between));
    }

    private Form on(String otherPage) {
        return new Form(writer, otherPage);
    }

    String write(List<Board> boards, UnaryOperator<String> cell) {
        String[] parts = page.split("[<>]", -1);
        return boards.stream()
                .map(board -> writer.apply(board, cell).split("\0", 2))
                .map(written -> parts[1].replace("{h}", written[0]).replace("%s", written[1]))
                .collect(joining("", parts[0], parts[2]));
    }

    @Override
    public String toString() {
        return write(List.of(Board.of(1, 3, 0, 2)), UnaryOperator.identity());
    }
}
