package org.nqueens.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Board;
import org.nqueens.api.Counter;
import org.nqueens.api.Finder;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Search;
import org.nqueens.api.Solver;
import org.nqueens.api.Square;

/** The kit passes right algorithms of any kind and speed, says what it left out, and gives only advice that fits. */
class FairAndStrictTest {

    private static class BreadthFirst extends WrongSolvers.Textbook {
        @Override
        public void solve(Puzzle puzzle, Search search) {
            Deque<int[]> queue = new ArrayDeque<>(List.of(new int[0]));
            for (int[] queens = queue.poll(); queens != null; queens = queue.poll()) {
                int row = queens.length;
                if (row == puzzle.size()) {
                    search.found(queens);
                }
                for (int column = 0; row < puzzle.size() && column < puzzle.size(); column++) {
                    if (puzzle.allows(row, column) && isSafe(queens, row, column)) {
                        search.placed(row, column);
                        queue.add(IntStream.concat(IntStream.of(queens), IntStream.of(column))
                                .toArray());
                    }
                }
            }
        }
    }

    /** Bitmask backtracking, of whose three masks only some bits are kept. */
    private record CutMasks(long columnBits, long risingBits, long fallingBits, boolean isPlainOnly) implements Solver {
        @Override
        public void solve(Puzzle puzzle, Search search) {
            place(puzzle, search, new int[puzzle.size()], 0, 0, 0, 0);
        }

        private void place(
                Puzzle puzzle, Search search, int[] queens, int row, long columns, long rising, long falling) {
            if (row == queens.length) {
                search.found(queens);
                return;
            }
            long attacked = (columns & columnBits) | (rising & risingBits) | (falling & fallingBits);
            for (int column = 0; column < queens.length; column++) {
                long bit = 1L << column;
                if ((attacked & bit) == 0 && puzzle.allows(row, column)) {
                    queens[row] = column;
                    search.placed(row, column);
                    place(puzzle, search, queens, row + 1, columns | bit, (rising | bit) >>> 1, (falling | bit) << 1);
                }
            }
        }

        @Override
        public Optional<String> refusal(Puzzle puzzle) {
            return isPlainOnly && !puzzle.isPlain() ? Optional.of("plain only") : Algorithm.refuseAbove(64, puzzle);
        }
    }

    private static Subject subject(Algorithm algorithm) {
        return new Subject(algorithm, Rule.REFUSALS, new Reach(size -> true));
    }

    @Test
    void breadthFirstSearchPassesButItsPlacementsDrawFalseBoards() {
        Conformance.Report report = Conformance.report(new BreadthFirst(), size -> size != 12);

        assertThat(report.violations()).isEmpty();
        assertThat(report.sizes()).contains(0, 8).doesNotContain(12);
        assertThat(report.outOfReach()).contains(32, 64);
        assertThat(Replay.faultIn(new BreadthFirst()).orElseThrow().drawsFalseBoards())
                .isTrue();
    }

    @Test
    @Tag("full")
    void aSearchThatSlowsToACrawlIsHeldToTheSizesThatItFinishes() {
        Solver crawling = (puzzle, search) -> {
            while (puzzle.size() > 6) {
                search.poll();
            }
            new WrongSolvers.Textbook().solve(puzzle, search);
        };
        Conformance.Report report = Conformance.report(crawling, size -> true);

        assertThat(report.violations()).isEmpty();
        assertThat(report.sizes()).containsExactly(0, 1, 2, 3, 4, 5, 6);
        assertThat(report.outOfReach()).contains(7, 12, 13, 65);
    }

    @Test
    @Tag("full")
    void aFinderThatNeverGivesUpIsToldWhere() {
        Finder endless = (puzzle, search) -> {
            Optional<Board> found = new WrongSolvers.Textbook().find(puzzle, search);
            while (found.isEmpty()) {
                search.poll();
            }
            return found;
        };
        assertThatThrownBy(() -> AnswerChecks.published(subject(endless))).hasMessageContainingAll("n = 2", "giveUp");
    }

    @Test
    void sizesThatAreNotWantedAreNotJudgedAndRulesThatDoNotApplyAreSkipped() {
        Counter wrongAtOne = (puzzle, search) -> new WrongSolvers.ForgetsSizeOne().count(puzzle, search);
        Conformance.Report report = Conformance.report(wrongAtOne, size -> size == 5 || size == 6);

        assertThat(report)
                .isEqualTo(new Conformance.Report(
                        List.of(),
                        List.of(5, 6),
                        List.of(),
                        List.of(Rule.VALID, Rule.DISTINCT, Rule.COMPLETE, Rule.UNBIASED)));
    }

    @Test
    void aCounterThatOverlooksAnyOneBlockedSquareFails() {
        for (int square = 0; square < 25; square++) {
            List<Square> overlooked = List.of(new Square(square / 5, square % 5));
            Counter counter = (puzzle, search) -> new WrongSolvers.Textbook()
                    .count(puzzle.blockedSquares().equals(overlooked) ? Puzzle.of(puzzle.size()) : puzzle, search);

            assertThatThrownBy(() -> AnswerChecks.withOneConstraint(subject(counter)))
                    .hasMessageContaining("count gave 10, but the number of solutions is 8");
        }
    }

    @Test
    void onlyAFaultThatNeedsConstraintsIsBlamedOnThem() {
        Puzzle puzzle = Puzzle.of(5).withBlocked(0, 0);

        assertThatThrownBy(() ->
                        subject(new WrongSolvers.IgnoresBlockedSquares()).checkRandom(puzzle, AnswerChecks::valid))
                .hasMessageContainingAll("isPlain", "refusal");
        assertThatThrownBy(() ->
                        subject(new WrongSolvers.OneDiagonalNotChecked()).checkRandom(puzzle, AnswerChecks::valid))
                .hasMessageNotContaining("isPlain");
    }

    @ParameterizedTest
    @CsvSource({
        "ffff, ffff, ffff, true",
        "ffffffff, ffffffff, ffffffff, true",
        "ffffffff, -1, -1, false",
        "-1, ffffffff, -1, false",
        "-1, -1, ffffffff, false"
    })
    void masksThatAreCutShowOnLargeBoards(String columns, String rising, String falling, boolean isPlainOnly) {
        Solver cut = new CutMasks(
                Long.parseLong(columns, 16), Long.parseLong(rising, 16), Long.parseLong(falling, 16), isPlainOnly);
        assertThatThrownBy(() -> LargeBoardChecks.refusedOrAnswered(subject(cut)))
                .hasMessageContaining("attack each other");
    }

    @Test
    void aLargePlainBoardHasASolution() {
        Counter overflowing = (puzzle, search) ->
                puzzle.size() == 32 && puzzle.isPlain() ? 0 : new CutMasks(-1, -1, -1, false).count(puzzle, search);
        assertThatThrownBy(() -> LargeBoardChecks.refusedOrAnswered(
                        new Subject(overflowing, Rule.REFUSALS, new Reach(size -> size < 33))))
                .hasMessageContaining("n = 32: it says that there is no solution");
    }

    @Test
    void aSharedSearchGetsOneMessage() {
        Solver sharing = (puzzle, search) -> CompletableFuture.runAsync(
                        () -> new WrongSolvers.Textbook().solve(puzzle, search), work -> new Thread(work).start())
                .join();

        assertThat(Conformance.check(sharing))
                .map(Violation::getMessage)
                .containsExactly(
                        Rule.STOPPABLE
                                + " is broken: it uses its Search from several threads. Call search.inParallel, which gives each task a Search of its own");
    }

    @Test
    void placementsThatComeTwiceOrTransposedDoNotReplay() {
        Solver twice = new WrongSolvers.Textbook() {
            @Override
            void placed(Search search, int row, int column) {
                search.placed(row, column);
                search.placed(row, column);
            }
        };
        Solver transposed = new WrongSolvers.Textbook() {
            @Override
            void placed(Search search, int row, int column) {
                int[] swapped = {column, row};
                search.placed(row, swapped[0], swapped[1]);
            }
        };

        assertThat(Replay.faultIn(twice))
                .get()
                .extracting(Replay.Fault::drawsFalseBoards)
                .isEqualTo(false);
        assertThat(Replay.faultIn(transposed))
                .get()
                .extracting(Replay.Fault::drawsFalseBoards)
                .isEqualTo(true);
        assertThat(Replay.faultIn(new WrongSolvers.Textbook())).isEmpty();
    }
}
