package org.nqueens.judge;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.nqueens.api.Board;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import org.nqueens.api.Solver;
import org.nqueens.api.Square;
import org.nqueens.engine.Catalog;
import org.nqueens.programs.Invocation;
import org.nqueens.programs.Reply;
import org.nqueens.programs.SourceHints;
import org.nqueens.programs.process.Execution;
import org.nqueens.programs.process.Printed;

/** Checks a program that is only a function from n and a seed to its output, so that no process is started. */
public final class FakeProgram {
    static final Requirements NOTHING_ASKED = new Requirements(null, null, Duration.ofSeconds(10), null, null);

    private static final Map<Integer, List<Board>> SOLUTIONS = new ConcurrentHashMap<>();

    private FakeProgram() {}

    /** Lists the boards on which no queen is ruled out by one above her. */
    static List<Board> boards(int n, BiPredicate<Square, Square> rulesOut) {
        List<List<Square>> level = List.of(List.of());
        for (int i = 0; i < n; i++) {
            int row = i;
            level = level.stream()
                    .flatMap(queens -> IntStream.range(0, n)
                            .mapToObj(column -> new Square(row, column))
                            .filter(square -> queens.stream().noneMatch(queen -> rulesOut.test(queen, square)))
                            .map(square -> Stream.concat(queens.stream(), Stream.of(square))
                                    .toList()))
                    .toList();
        }
        return level.stream()
                .map(queens -> Board.of(queens.stream().mapToInt(Square::column).toArray()))
                .toList();
    }

    public static List<Board> solutions(int n) {
        return SOLUTIONS.computeIfAbsent(n, same -> {
            List<Board> boards = new ArrayList<>();
            Run.of(Puzzle.of(n)).forEach((Solver) Catalog.installed().named("bitmask"), boards::add);
            return List.copyOf(boards);
        });
    }

    static String grids(List<Board> boards) {
        return boards.stream()
                .map(board -> String.join("\n", board.rows()) + "\n\n")
                .collect(joining());
    }

    static String lists(List<Board> boards) {
        return boards.stream().map(board -> board + "\n").collect(joining());
    }

    static Reply printing(String output) {
        return ending(Execution.Ending.EXITED, output);
    }

    static Reply ending(Execution.Ending how, String output) {
        return new Reply(how, 0, null, Printed.of(output), "", null, List.of(), false, 0, how.isLimit() ? 10 : 0.01);
    }

    /** Checks a program that takes n as an argument. */
    static CheckResult check(IntFunction<String> output) {
        return check(NOTHING_ASKED, "sys.argv", (n, seed) -> printing(output.apply(n)));
    }

    /** Checks a program that takes n as an argument if its source has "sys.argv", and on stdin if it has "input()". Otherwise n is 0. */
    static CheckResult check(Requirements requirements, String source, BiFunction<Integer, Integer, Reply> program) {
        Program.Caller caller = (call, timeout) -> {
            boolean isPassed = source.contains("input()")
                    ? !call.invocation().stdin().isEmpty()
                    : source.contains("sys.argv") && call.invocation().way() == Invocation.Way.ARGUMENT;
            boolean isLacking = (source.contains("sys.argv") || source.contains("input()")) && !isPassed;
            return List.of(
                    isLacking
                            ? Reply.printing("usage: queens N")
                            : program.apply(isPassed ? call.sizes().get(0) : 0, call.seed()));
        };
        Program fake = new Program(SourceHints.of(source), List.of("main"), List.of(), caller, new LinkedHashMap<>());
        try {
            return Calling.judge(fake, requirements);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
