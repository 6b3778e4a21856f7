package org.nqueens.trace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.nqueens.api.Board;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Square;
import org.nqueens.engine.ExpectedAnswers;
import org.nqueens.engine.steps.Mistake;
import org.nqueens.engine.steps.Recording;
import org.nqueens.engine.steps.Step;
import org.nqueens.formats.boards.WrittenBoard;

/** Whatever a trace says of a program with one planted fault is true in a replay that shares no code with it. */
@Tag("full")
@Execution(ExecutionMode.CONCURRENT)
class PlantedFaultTest {
    private static final String ON_A_GRID = """
            def safe(board, row, col, n):
                for r in range(0, n):
                    for c in range(0, n):
                        if board[r][c] == 1 and (r == row or c == col or abs(r - row) == abs(c - col)):
                            return False
                return True
            def place(board, row, n, out):
                if row == n + 0:
                    out.append(copy.deepcopy(board))
                    return
                for col in range(0, n + 0):
                    if safe(board, row, col, n):
                        board[row][col] = 1
                        place(board, row + 1, n, out)
                        board[row][col] = 0
            def solveNQueens(n):
                import copy; globals().update(copy=copy); out = []; place([[0] * n for _ in range(n)], 0, n, out); return out
            """;
    private static final String IN_A_LIST = """
            def safe(board, row, col, n):
                for r in range(0, len(board) + 0):
                    if board[r] == col or board[r] - r == col - row or board[r] + r == col + row:
                        return False
                return True
            def place(board, row, n, out):
                if row == n + 0:
                    out.append(copy.deepcopy(board))
                    return
                for col in range(0, n + 0):
                    if safe(board, row, col, n):
                        board.append(col)
                        place(board, row + 1, n, out)
                        board.pop()
            def solveNQueens(n):
                import copy; globals().update(copy=copy); out = []; place([], 0, n, out); return out
            """;
    private static final Map<String, String> SLIPS = new TreeMap<>(Map.of(
            "range\\(0",
            "range(1",
            "\\+ 0",
            "- 1",
            " == ",
            " != ",
            " or ",
            " and ",
            " - ",
            " + ",
            "False",
            "True",
            "copy.deepcopy",
            "",
            "place\\(board, row \\+",
            "return place(board, row +",
            "(?m)(?<= {8})(board\\S+( = 0)?|out\\..*|return)$",
            "pass",
            "board\\[r]",
            "board[r + 1]"));

    /** Runs the program with its two functions wrapped, so that they tell what happens. */
    private static final String REPLAY = """
            import json, sys, traceback
            def queens(board):
                return [[r, c] for r, x in enumerate(board) for c in ([c for c, q in enumerate(x) if q] if type(x) is list else [x])]
            seen = {"calls": [], "tests": [], "answer": [], "threwAt": 0}
            def place(board, row, n, out, own=place):
                seen["calls"].append({"queens": queens(board), "row": row})
                return own(board, row, n, out)
            def safe(board, row, col, n, own=safe):
                result = own(board, row, col, n)
                seen["tests"].append({"queens": queens(board), "row": row, "said": f"safe(board, {row}, {col}, {n}) {result}"})
                return result
            try:
                seen["answer"] = [queens(board) for board in solveNQueens(int(sys.argv[1]))]
            except Exception as error:
                seen["threwAt"] = traceback.extract_tb(error.__traceback__)[-1].lineno
            print(json.dumps(seen))
            """;

    record Moment(List<int[]> queens, int row, String said) {
        Set<Square> board() {
            return squares(queens);
        }
    }

    record Replay(List<Moment> calls, List<Moment> tests, List<List<int[]>> answer, int threwAt) {
        boolean gives(Set<Square> board) {
            return answer.stream().map(PlantedFaultTest::squares).anyMatch(board::equals);
        }

        List<Set<Square>> boards() {
            return calls.stream().map(Moment::board).toList();
        }
    }

    private static Set<Square> squares(List<int[]> queens) {
        return queens.stream().map(queen -> new Square(queen[0], queen[1])).collect(Collectors.toSet());
    }

    private static Set<Square> squares(Board board) {
        return IntStream.range(0, board.size())
                .mapToObj(row -> new Square(row, board.column(row)))
                .collect(Collectors.toSet());
    }

    static Stream<String> programs() {
        List<String> all = new ArrayList<>();
        for (String right : List.of(ON_A_GRID, IN_A_LIST)) {
            SLIPS.forEach((pattern, slip) -> Pattern.compile(pattern)
                    .matcher(right)
                    .results()
                    .forEach(at -> all.add(right.substring(0, at.start()) + slip + right.substring(at.end()))));
        }
        Collections.shuffle(all, new Random(1));
        return all.stream().limit(40);
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("programs")
    void whatIsSaidIsTrue(String source, @TempDir Path folder) throws IOException {
        Recording recording =
                BuggyProgramsTest.trace(Files.writeString(folder.resolve("planted.py"), source), List.of(4, 5));
        int size = recording.puzzle().size();
        Process python = new ProcessBuilder("python3", "-c", source + REPLAY, "" + size).start();
        Replay replay = new Gson().fromJson(new String(python.getInputStream().readAllBytes(), UTF_8), Replay.class);

        List<Square> standing = new ArrayList<>();
        List<Set<Square>> drawn = new ArrayList<>();
        for (Step step : recording.steps()) {
            standing.subList(step.depth(), standing.size()).clear();
            Stream.ofNullable(step.square()).forEach(standing::add);
            drawn.add(Set.copyOf(standing));
        }
        Mistake mistake = recording.mistake().orElse(null);

        boolean isRight = replay.threwAt == 0
                && replay.answer.size() == ExpectedAnswers.count(size)
                && replay.answer.stream()
                        .allMatch(board -> WrittenBoard.of(size, List.copyOf(squares(board)))
                                .fault(Puzzle.of(size))
                                .isEmpty());
        assertThat(mistake == null && recording.unexplainedFault().isEmpty())
                .as("is shown as right:%n%s", source)
                .isEqualTo(isRight);
        assertThat(replay.boards()).as(source).containsAll(drawn.subList(0, mistake == null ? 0 : mistake.step() + 1));
        assertThat(mistake == null
                        || isTrue(mistake, mistake.step() < 0 ? Set.of() : drawn.get(mistake.step()), replay))
                .as("%s%s", source, mistake)
                .isTrue();
    }

    private static boolean isTrue(Mistake mistake, Set<Square> board, Replay replay) {
        if (mistake instanceof Mistake.UnderAttack attack) {
            Set<Square> before = new HashSet<>(board);
            return before.remove(attack.queen())
                    && before.contains(attack.attacker())
                    && attack.queen().attacks(attack.attacker())
                    && wasSaid(attack.test(), attack.queen(), before, replay);
        } else if (mistake instanceof Mistake.SkippedSquare skip) {
            Set<Square> next = new HashSet<>(skip.standing());
            return replay.boards().contains(next)
                    && next.add(skip.square())
                    && !replay.boards().contains(next)
                    && squares(skip.solution()).containsAll(next)
                    && !replay.gives(squares(skip.solution()))
                    && wasSaid(skip.test(), skip.square(), Set.copyOf(skip.standing()), replay);
        } else if (mistake instanceof Mistake.LeftBehind left) {
            return replay.tests.stream()
                    .anyMatch(test ->
                            test.row < test.queens.size() && test.board().contains(left.queen()));
        } else if (mistake instanceof Mistake.ReportedTooEarly early) {
            return !replay.answer.isEmpty()
                    && replay.answer.stream().allMatch(queens -> queens.size() == early.queens());
        } else if (mistake instanceof Mistake.NotReported lost) {
            return board.equals(squares(lost.solution())) && !replay.gives(board);
        } else if (mistake instanceof Mistake.StoredBoardChanged) {
            return !replay.answer.isEmpty() && !replay.gives(board);
        } else if (mistake instanceof Mistake.NeverRecursed never) {
            return replay.calls.size() == 1 && wasSaid(never.test(), new Square(0, 0), Set.of(), replay);
        } else if (mistake instanceof Mistake.OtherBoardReported other) {
            return other.board() == null
                    || (replay.gives(squares(other.board())) && !board.equals(squares(other.board())));
        }
        return mistake instanceof Mistake.Threw threw && threw.line() == replay.threwAt;
    }

    private static boolean wasSaid(Mistake.Test test, Square square, Set<Square> board, Replay replay) {
        return test == null
                || (test.call().contains(square.row() + ", " + square.column())
                        && replay.tests.stream()
                                .anyMatch(made -> made.board().equals(board)
                                        && made.said.equals(test.call() + " " + test.result())));
    }
}
