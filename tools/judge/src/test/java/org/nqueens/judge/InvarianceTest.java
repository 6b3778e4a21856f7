package org.nqueens.judge;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.nqueens.api.Board;
import org.nqueens.engine.Task;
import org.nqueens.formats.boards.WrittenBoard;
import org.nqueens.formats.reading.BoardListener;
import org.nqueens.formats.reading.BoardReader;
import org.nqueens.formats.reading.Notation;
import org.nqueens.judge.findings.Verdict;

/** Changes that mean nothing leave a verdict alone, and a change to one board never passes. */
class InvarianceTest {
    private static final Pattern WORD = Pattern.compile("\\b(?![QqXxOo]+\\b|[Tt]rue|[Ff]alse|None)\\p{L}{3,}");
    private static final Requirements ALL_REQUIRED =
            new Requirements(Task.SOLVE, null, Duration.ofSeconds(10), null, null);

    /** What can go wrong with one board. */
    enum Slip {
        NONE,
        DROP,
        REPEAT,
        DAMAGE
    }

    /**
     * A generated program, which lists boards and may state their total.
     *
     * @param fixed its size, or 0 if it takes n
     * @param where picks the board that slips, and the sizes at which it does
     */
    record Lister(int notation, String title, String total, int fixed, Slip slip, int where) {
        String output(int given) {
            int n = fixed > 0 ? fixed : given;
            List<Board> boards = new ArrayList<>(FakeProgram.solutions(n));
            boolean slips = !boards.isEmpty() && (fixed > 0 || where % 2 == 0 || n == 4 + where % 5);
            int at = slips ? where % boards.size() : 0;
            switch (slips ? slip : Slip.NONE) {
                case DROP -> boards.remove(at);
                case REPEAT -> boards.add(at, boards.get(at));
                case DAMAGE ->
                    boards.set(
                            at,
                            Board.of(IntStream.range(0, n)
                                    .map(row -> boards.get(at).column(row == where % n ? (row + 1) % n : row))
                                    .toArray()));
                default -> {}
            }
            StringBuilder text = new StringBuilder();
            for (int i = 0; i < boards.size(); i++) {
                text.append(title.formatted(i + 1)).append(drawn(boards.get(i)));
            }
            return text + total.formatted(boards.size());
        }

        private String drawn(Board board) {
            String grid = FakeProgram.grids(List.of(board));
            return switch (notation) {
                case 0 -> grid;
                case 1 -> grid.replace("Q", "1 ").replace(".", "0 ");
                case 2 -> board + "\n";
                default ->
                    IntStream.range(0, board.size())
                            .mapToObj(row -> "(" + row + ", " + board.column(row) + ")")
                            .collect(joining(" ", "", "\n"));
            };
        }

        CheckResult check(Requirements requirements, String moreSource, BiFunction<Integer, String, String> change) {
            return FakeProgram.check(
                    requirements,
                    moreSource + (fixed > 0 ? "" : "sys.argv"),
                    (n, seed) -> FakeProgram.printing(change.apply(n, output(n))));
        }
    }

    @Provide
    Arbitrary<Lister> listers() {
        return Combinators.combine(
                        Arbitraries.integers().between(0, 3),
                        Arbitraries.of("", "Solution %d:\n", "Next board\n"),
                        Arbitraries.of("", "Solutions: %d", "Found %d ways in all", "Soluciones: %d"),
                        Arbitraries.of(0, 0, 8),
                        Arbitraries.of(Slip.class),
                        Arbitraries.integers().between(0, 1000))
                .as(Lister::new);
    }

    private static String translated(int n, String output) {
        return WORD.matcher(output).replaceAll(word -> "é" + new StringBuilder(word.group()).reverse());
    }

    private static String withStatistics(int n, String output) {
        return output.isBlank() ? output : output + "\nNodes visited: " + (1234 + 97 * n * n * n) + "\n";
    }

    private static void assertAgree(CheckResult before, CheckResult after) {
        String both = ShortResult.of(before) + " became " + ShortResult.of(after);
        assertThat(before.verdict() == Verdict.WRONG && after.verdict() == Verdict.PASS)
                .as(both)
                .isFalse();
        assertThat(before.verdict() == Verdict.PASS && after.isFault()).as(both).isFalse();
    }

    private static Requirements upToEight(Task task, Lister lister) {
        return new Requirements(
                task, lister.fixed > 0 ? null : List.of(1, 2, 3, 4, 5, 6, 7, 8), Duration.ofSeconds(10), null, null);
    }

    @Property(seed = "1", tries = 30)
    void whatMeansNothingLeavesAGeneratedProgramItsVerdict(@ForAll("listers") Lister lister) {
        Requirements asked = upToEight(null, lister);
        CheckResult before = lister.check(asked, "", (n, output) -> output);
        assertThat(before.verdict() == Verdict.PASS).as(ShortResult.of(before)).isEqualTo(lister.slip == Slip.NONE);
        assertAgree(before, lister.check(asked, "", InvarianceTest::translated));
        assertAgree(before, lister.check(asked, "", InvarianceTest::withStatistics));
        // The source gives only hints, so these stand for any unused import or renamed variable.
        List<String> sources = List.of("random.seed(1)\n", "multiprocessing\n", "sys.stdin\n", "size = 8\n", "n = 5\n");
        assertAgree(before, lister.check(asked, sources.get(lister.where % sources.size()), (n, output) -> output));
    }

    @Property(seed = "2", tries = 60)
    void aSlipNeverPassesUnderAStatedTask(@ForAll("listers") Lister lister) {
        CheckResult result =
                lister.check(upToEight(Task.SOLVE, lister), "random.seed(1)\n", InvarianceTest::translated);
        assertThat(result.verdict())
                .as(ShortResult.of(result))
                .isEqualTo(lister.slip == Slip.NONE ? Verdict.PASS : Verdict.WRONG);
    }

    static Stream<RecordedProgramsTest.Row> decided() throws IOException {
        return RecordedProgramsTest.recorded().filter(row -> row.facts().matches("(pass|wrong) .*"));
    }

    /** All of them in the full build, and a sixth otherwise. */
    static Stream<RecordedProgramsTest.Row> sample() throws IOException {
        return decided()
                .filter(row -> Boolean.getBoolean("nqueens.full") || row.file().hashCode() % 6 == 0);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("sample")
    void whatMeansNothingLeavesARecordedProgramItsVerdict(RecordedProgramsTest.Row row) throws IOException {
        RecordedProgram recorded = row.recording();
        CheckResult before = recorded.judge(row.requirements(), (n, output) -> output);

        assertAgree(before, recorded.judge(row.requirements(), InvarianceTest::translated));
        assertAgree(before, recorded.judge(row.requirements(), InvarianceTest::withStatistics));
    }

    @Test
    void aRecordedListWithABoardDroppedRepeatedOrCutShortNeverPasses() throws IOException {
        int changed = 0;
        for (RecordedProgramsTest.Row row :
                decided().filter(row -> row.facts().equals("pass solve")).toList()) {

            for (Slip slip : List.of(Slip.DROP, Slip.REPEAT, Slip.DAMAGE)) {
                AtomicBoolean hasSlipped = new AtomicBoolean();
                CheckResult result = row.recording().judge(ALL_REQUIRED, (n, output) -> {
                    String other = n == 6 ? withSlip(output, slip) : output;
                    hasSlipped.compareAndSet(false, !other.equals(output));
                    return other;
                });
                if (hasSlipped.get()) {
                    changed++;
                    assertThat(result.verdict()).as(row + " " + slip).isNotEqualTo(Verdict.PASS);
                }
            }
        }
        assertThat(changed).isGreaterThan(10);
    }

    /** Changes the lines from the second board of n = 6 up to the third. */
    private static String withSlip(String output, Slip slip) {
        List<Integer> starts = new ArrayList<>();
        try {
            BoardReader.read(new StringReader(output), 6, new BoardListener() {
                @Override
                public void board(WrittenBoard board, Notation notation, Place place) {
                    starts.add((int) place.line() - 1);
                }

                @Override
                public void fragment(Notation notation, Place place) {}
            });
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        List<String> lines = new ArrayList<>(output.lines().toList());
        if (starts.size() != 4 || starts.get(1).equals(starts.get(2))) {
            return output;
        }
        List<String> second = lines.subList(starts.get(1), starts.get(2));
        switch (slip) {
            case DROP -> second.clear();
            case REPEAT -> second.addAll(List.copyOf(second));
            default -> second.remove(0);
        }
        return String.join("\n", lines);
    }
}
