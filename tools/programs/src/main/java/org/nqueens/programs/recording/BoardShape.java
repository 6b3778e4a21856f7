package org.nqueens.programs.recording;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Square;

/**
 * One way to read a variable as a board.
 *
 * @param queens gives the queens at a call on a board of a size, or null if the variable cannot be read so. Where only their columns are
 *     kept, each stands in row -1.
 * @param origin the number that the program gives to its first line
 * @param start the index of the first queen's entry, if it is an array
 */
public record BoardShape(
        String variable, Kind kind, BiFunction<Call, Integer, @Nullable List<Square>> queens, int origin, int start) {
    private BoardShape(String variable, Kind kind, BiFunction<Call, Integer, @Nullable List<Square>> queens) {
        this(variable, kind, queens, 0, 0);
    }

    /** The kinds, from the one that says most about the board to the one that says least. */
    public enum Kind {
        GRID("a grid"),
        SQUARES("a list of squares"),
        LIST("a collection that gains one number for each queen"),
        ARRAY("an array with one number for each queen"),
        FLAGS("a flag for each line that has a queen"),
        SET("the set of lines that have a queen"),
        MASK("a bit for each line that has a queen"),
        MARKS("a grid in which each queen adds one mark to her row"),
        LAST_QUEEN("the row or column of the latest queen");

        public final String description;

        Kind(String description) {
            this.description = description;
        }

        /** Tells whether it shows in which line each queen stands. */
        boolean holdsTheBoard() {
            return compareTo(FLAGS) < 0;
        }

        /** Tells whether a queen must be taken off it, because it has no stale entries. */
        public boolean needsUndoing() {
            return compareTo(LIST) <= 0;
        }
    }

    /** Lists every way to read each variable that some calls show, on a board of a size. */
    static List<BoardShape> all(List<Call> calls, int size) {
        List<BoardShape> shapes = new ArrayList<>();
        Set<String> names = calls.stream()
                .flatMap(call -> call.variables().keySet().stream())
                .collect(Collectors.toCollection(LinkedHashSet::new));
        names.removeIf(name -> calls.size() > 1
                && calls.stream().map(call -> call.value(name)).distinct().count() == 1);
        List<String> numbers = names.stream()
                .filter(name -> calls.get(0).value(name) instanceof Long)
                .toList();
        // An array of just n entries has none to spare at its start, unless a row is seen to be numbered so.
        boolean countsFromOne = calls.size() > 1
                && numbers.stream()
                        .anyMatch(name -> calls.get(0).value(name).equals(1L)
                                && calls.get(1).value(name).equals(2L));
        for (String name : names) {
            // Of ways that fit equally, the first is taken. An array's entries usually count from where its indexes do.
            for (int way = 0; way < 4; way++) {
                int origin = way % 2;
                List<BoardShape> found = new ArrayList<>();
                int start = way < 2 ? origin : 1 - origin;
                List<?> atFirst = cells(calls.get(0).value(name));
                boolean startsWithAQueen = atFirst.isEmpty()
                        && calls.size() > 1
                        && cells(calls.get(1).value(name)).size() == 1;
                if (!numbers.contains(name)
                        && (start == 0 || (!startsWithAQueen && (atFirst.size() != size || countsFromOne)))) {
                    addArrays(name, origin, start, numbers, atFirst, found);
                }
                if (way < 2 && numbers.contains(name)) {
                    addNumber(name, origin, found);
                } else if (way < 2) {
                    if (origin == 0 || rows(calls.get(0).value(name), size).size() != size) {
                        addGrids(name, origin, size, calls, found);
                    }
                    addLists(name, origin, found);
                }
                found.forEach(shape -> shapes.add(new BoardShape(name, shape.kind, shape.queens, origin, start)));
            }
        }
        return shapes;
    }

    /** Tells whether some entries of an array were written between two calls, but not that of a queen. */
    boolean isWrittenElsewhere(Square queen, Call before, Call after) {
        List<?> was = cells(before.value(variable));
        List<?> is = cells(after.value(variable));
        int index = start + queen.row();
        return kind == Kind.ARRAY
                && was.size() == is.size()
                && !was.equals(is)
                && index >= 0
                && index < is.size()
                && was.get(index).equals(is.get(index));
    }

    /** Tells whether a queen may be in it, if only as an entry that is being tried. */
    public boolean mayHold(Square queen, Call call) {
        List<?> entries = cells(call.value(variable));
        int index = start + queen.row();
        return kind != Kind.ARRAY || (index < entries.size() && number(entries.get(index)) == queen.column() + origin);
    }

    private static void addNumber(String name, int origin, List<BoardShape> shapes) {
        for (boolean flip : new boolean[] {false, true}) { // a set bit may mean taken or free
            shapes.add(new BoardShape(
                    name,
                    Kind.MASK,
                    (call, n) -> call.value(name) instanceof Long mask
                            ? BitSet.valueOf(new long[] {flip ? mask ^ ((1L << n) - 1) << origin : mask}).stream()
                                    .mapToObj(bit -> new Square(-1, bit - origin))
                                    .toList()
                            : null));
        }
        shapes.add(new BoardShape(
                name,
                Kind.LAST_QUEEN,
                (call, n) -> call.depth() == 0
                        ? List.of()
                        : call.value(name) instanceof Long place
                                ? List.of(new Square(call.depth() - 1, place.intValue() - origin))
                                : null));
    }

    private static void addGrids(String name, int origin, int size, List<Call> calls, List<BoardShape> shapes) {
        List<Predicate<Object>> tests = new ArrayList<>(List.of(cell -> cell instanceof Long number && number > 0));
        calls.stream()
                .flatMap(call -> rows(call.value(name), size).stream())
                .flatMap(List::stream)
                .distinct()
                .limit(6)
                .forEach(sign -> tests.add(sign::equals));
        for (Predicate<Object> isQueen : tests.size() > 1 ? tests : List.<Predicate<Object>>of()) {
            BiFunction<Call, Integer, @Nullable List<Square>> marked = (call, n) -> {
                List<List<?>> rows = rows(call.value(name), n);
                List<Square> queens = new ArrayList<>();
                for (int row = 0; row < rows.size(); row++) {
                    for (int column = 0; column < rows.get(row).size(); column++) {
                        if (isQueen.test(rows.get(row).get(column))) {
                            queens.add(new Square(row - origin, column - origin));
                        }
                    }
                }
                return queens;
            };
            shapes.add(new BoardShape(name, Kind.GRID, marked));
            shapes.add(new BoardShape(name, Kind.MARKS, marked));
        }
    }

    /** Returns the rows of a list of lists or of strings, or of one flat list that is as long as the board is large. */
    private static List<List<?>> rows(Object value, int size) {
        List<?> items = cells(value);
        if (items.size() == size * size && size > 1 && !(items.get(0) instanceof List)) {
            return IntStream.range(0, size)
                    .<List<?>>mapToObj(row -> items.subList(row * size, (row + 1) * size))
                    .toList();
        }
        return value instanceof List
                        && items.stream().anyMatch(row -> cells(row).size() >= size)
                ? items.stream().<List<?>>map(BoardShape::cells).toList()
                : List.of();
    }

    private static List<?> cells(Object value) {
        return value instanceof List<?> list
                ? list
                : value instanceof String text && !text.equals("null")
                        ? text.chars().mapToObj(Character::toString).toList()
                        : List.of();
    }

    private static void addLists(String name, int origin, List<BoardShape> shapes) {
        Function<Call, List<?>> list = call -> cells(call.value(name));
        shapes.add(new BoardShape(
                name,
                Kind.SQUARES,
                (call, n) -> each(
                        list.apply(call),
                        (i, item) -> item instanceof List<?> pair && pair.size() == 2
                                ? square(number(pair.get(0)) - origin, pair.get(1), origin)
                                : null)));
        shapes.add(new BoardShape(
                name, Kind.LIST, (call, n) -> each(list.apply(call), (row, item) -> square(row, item, origin))));
        shapes.add(new BoardShape(
                name,
                Kind.LIST,
                (call, n) -> each(
                        list.apply(call), (i, item) -> square(list.apply(call).size() - 1 - i, item, origin))));
        for (Object taken : List.of(true, 1L, false, 0L)) {
            shapes.add(new BoardShape(
                    name,
                    Kind.FLAGS,
                    (call, n) -> list.apply(call).size() < n + origin
                                    || (n > 2
                                            && Math.abs(list.apply(call).size() - 2 * n)
                                                    <= 1) // as long as a family of diagonals
                            ? null
                            : IntStream.range(origin, n + origin)
                                    .filter(i -> list.apply(call).get(i).equals(taken))
                                    .mapToObj(i -> new Square(-1, i - origin))
                                    .toList()));
        }
        shapes.add(new BoardShape(
                name, Kind.SET, (call, n) -> each(list.apply(call), (i, item) -> square(-1, item, origin))));
        shapes.add(new BoardShape(
                name,
                Kind.SET,
                (call, n) -> IntStream.range(0, n)
                        .filter(column -> !list.apply(call).contains((long) column + origin))
                        .mapToObj(column -> new Square(-1, column))
                        .toList()));
    }

    private static void addArrays(
            String name, int origin, int start, List<String> numbers, List<?> atFirst, List<BoardShape> shapes) {
        Function<Call, List<?>> list = call -> cells(call.value(name));
        // The column that marks an empty row. Any that is higher is a queen's, on the board or off it.
        int empty = atFirst.isEmpty() ? -1 : Math.min(-1, number(atFirst.get(atFirst.size() - 1)) - origin);
        List<ToIntFunction<Call>> lengths = new ArrayList<>(List.of(Call::depth, call -> call.depth() + 1));
        for (String counter : numbers) {
            IntStream.of(0, -1, 1).forEach(offset -> lengths.add(call -> number(call.value(counter)) + offset));
        }
        for (ToIntFunction<Call> length : lengths) { // entries beyond the present depth are stale
            shapes.add(new BoardShape(
                    name,
                    Kind.ARRAY,
                    (call, n) -> slice(list.apply(call), start, start + length.applyAsInt(call), start, origin)));
        }
        shapes.add(new BoardShape(
                name,
                Kind.ARRAY,
                (call, n) -> slice(list.apply(call), start + n - call.depth(), start + n, start, origin)));
        shapes.add(new BoardShape(
                name,
                Kind.ARRAY,
                (call, n) -> IntStream.range(start, call.value(name) instanceof List<?> all ? all.size() : 0)
                        .mapToObj(i -> square(i - start, list.apply(call).get(i), origin))
                        .filter(queen -> queen != null && queen.column() > empty)
                        .toList()));
    }

    private static @Nullable List<Square> slice(List<?> list, int from, int to, int start, int origin) {
        return from == to
                ? List.of()
                : from < 0 || from > to || to > list.size()
                        ? null
                        : each(list.subList(from, to), (i, item) -> square(from + i - start, item, origin));
    }

    private static @Nullable List<Square> each(List<?> items, BiFunction<Integer, Object, @Nullable Square> toQueen) {
        List<Square> queens = new ArrayList<>();
        for (Object item : items) {
            Square queen = toQueen.apply(queens.size(), item);
            if (queen == null) {
                return null;
            }
            queens.add(queen);
        }
        return queens;
    }

    private static @Nullable Square square(int row, Object place, int origin) {
        return number(place) == Short.MIN_VALUE ? null : new Square(row, number(place) - origin);
    }

    private static int number(Object value) {
        return value instanceof Long number
                ? number.intValue()
                : value instanceof String digit && digit.matches("\\d") ? Integer.parseInt(digit) : Short.MIN_VALUE;
    }
}
