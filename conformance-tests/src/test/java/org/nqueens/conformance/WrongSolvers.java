package org.nqueens.conformance;

import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Board;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Search;
import org.nqueens.api.Solver;
import org.nqueens.api.SplitCounter;
import org.nqueens.api.Symmetry;

/** A right solver, and wrong ones that each differ from it by one real mistake. */
final class WrongSolvers {

    private WrongSolvers() {}

    static class Textbook implements Solver {
        @Override
        public void solve(Puzzle puzzle, Search search) {
            place(puzzle, search, new int[puzzle.size()], 0);
        }

        final void place(Puzzle puzzle, Search search, int[] queens, int row) {
            if (row == puzzle.size()) {
                report(search, queens);
                return;
            }
            for (int column = puzzle.size() - 1; column >= 0; column--) {
                if (allows(puzzle, row, column) && isSafe(queens, row, column)) {
                    queens[row] = column;
                    placed(search, row, column);
                    place(puzzle, search, queens, row + 1);
                }
            }
        }

        final boolean isSafe(int[] queens, int row, int column) {
            for (int above = 0; above < row; above++) {
                if (attacks(row - above, queens[above], column)) {
                    return false;
                }
            }
            return true;
        }

        boolean attacks(int rows, int above, int column) {
            return above == column || Math.abs(above - column) == rows;
        }

        boolean allows(Puzzle puzzle, int row, int column) {
            return puzzle.allows(row, column);
        }

        void placed(Search search, int row, int column) {
            search.placed(row, column);
        }

        void report(Search search, int[] queens) {
            search.found(queens);
        }
    }

    static final class ColumnNotChecked extends Textbook {
        @Override
        boolean attacks(int rows, int above, int column) {
            return Math.abs(above - column) == rows;
        }
    }

    static final class OneDiagonalNotChecked extends Textbook {
        @Override
        boolean attacks(int rows, int above, int column) {
            return above == column || above - column == rows;
        }
    }

    static final class IgnoresBlockedSquares extends Textbook {
        @Override
        public void solve(Puzzle puzzle, Search search) {
            super.solve(Puzzle.of(puzzle.size()).withQueens(puzzle.fixedQueens()), search);
        }
    }

    static final class IgnoresFixedQueens extends Textbook {
        @Override
        public void solve(Puzzle puzzle, Search search) {
            super.solve(Puzzle.of(puzzle.size()).withBlocked(puzzle.blockedSquares()), search);
        }

        @Override
        public Optional<String> refusal(Puzzle puzzle) {
            return Algorithm.refuseAbove(12, puzzle);
        }
    }

    static final class OneBasedColumns extends Textbook {
        @Override
        void report(Search search, int[] queens) {
            search.found(IntStream.of(queens).map(column -> column + 1).toArray());
        }
    }

    /** Searches half of the first row of a plain board, and makes the other half by a symmetry. */
    static class Halving extends Textbook {
        private final Symmetry symmetry;

        Halving(Symmetry symmetry) {
            this.symmetry = symmetry;
        }

        @Override
        boolean allows(Puzzle puzzle, int row, int column) {
            return row > 0 || 2 * column < puzzle.size();
        }

        @Override
        void report(Search search, int[] queens) {
            search.found(queens);
            if (queens.length > 0) {
                search.found(Board.of(queens).transform(symmetry).columns());
            }
        }

        @Override
        public Optional<String> refusal(Puzzle puzzle) {
            return puzzle.isPlain() ? Optional.empty() : Optional.of("plain boards only");
        }
    }

    static final class ForgetsSizeOne extends Textbook {
        @Override
        boolean allows(Puzzle puzzle, int row, int column) {
            return puzzle.size() != 1 && puzzle.allows(row, column);
        }
    }

    static final class FixedCapacity extends Textbook {
        @Override
        boolean allows(Puzzle puzzle, int row, int column) {
            return (column < 9 || !puzzle.isPlain()) && puzzle.allows(row, column);
        }
    }

    static final class CountsOneTooMany extends Textbook {
        @Override
        public long count(Puzzle puzzle, Search search) {
            return super.count(puzzle, search) + 1;
        }
    }

    static final class NeverFinds extends Textbook {
        @Override
        public Optional<Board> find(Puzzle puzzle, Search search) {
            return Optional.empty();
        }
    }

    static final class SwallowsTheStop extends Textbook {
        @Override
        void placed(Search search, int row, int column) {
            try {
                search.placed(row, column);
            } catch (RuntimeException stop) {
                // It goes on.
            }
        }

        @Override
        public Optional<String> refusal(Puzzle puzzle) {
            return Algorithm.refuseAbove(8, puzzle);
        }
    }

    static final class KeepsQueensInAField extends Textbook {
        private final int[][] queens =
                IntStream.rangeClosed(0, 65).mapToObj(int[]::new).toArray(int[][]::new);

        @Override
        public void solve(Puzzle puzzle, Search search) {
            place(puzzle, search, queens[puzzle.size()], 0);
        }
    }

    static final class RemembersEarlierCalls extends Textbook {
        private final Set<Board> seen = ConcurrentHashMap.newKeySet();

        @Override
        void report(Search search, int[] queens) {
            if (seen.add(Board.of(queens))) {
                search.found(queens);
            }
        }
    }

    static final class IntMaskWraps extends Textbook {
        @Override
        boolean attacks(int rows, int above, int column) {
            return 1 << above == 1 << column || Math.abs(above - column) == rows;
        }
    }

    static final class Refuses extends Textbook {
        private final int maxSize;
        private final String reason;

        Refuses(int maxSize, String reason) {
            this.maxSize = maxSize;
            this.reason = reason;
        }

        @Override
        public Optional<String> refusal(Puzzle puzzle) {
            return puzzle.size() > maxSize ? Optional.of(reason) : Optional.empty();
        }
    }

    static final class PartsOverlap implements SplitCounter {
        @Override
        public long count(Puzzle puzzle, Search search) {
            return new Textbook().count(puzzle, search);
        }

        @Override
        public Split split(Puzzle puzzle) {
            return new Split() {
                @Override
                public String scheme() {
                    return "twice";
                }

                @Override
                public long parts() {
                    return 2;
                }

                @Override
                public long count(long part, Search search) {
                    return new Textbook().count(puzzle, search);
                }
            };
        }
    }
}
