package org.nqueens.engine.steps;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Square;

/** Follows the queens that a search has on its board, so as to tell which of them rules a square out. */
final class StandingQueens {

    private final List<Square> fixed;
    private final List<Square> queens = new ArrayList<>(); // by depth
    private final List<@Nullable Snapshot> placedAt = new ArrayList<>(); // by depth
    private boolean hasMoved;

    StandingQueens(List<Square> fixed) {
        this.fixed = fixed;
    }

    int size() {
        return queens.size();
    }

    /** Lifts the queens from a depth on, and places one while the program is at a snapshot. */
    void place(int depth, Square square, @Nullable Snapshot current) {
        liftFrom(depth);
        placedAt.subList(Math.min(placedAt.size(), queens.size()), placedAt.size())
                .clear();
        placedAt.add(current);
        queens.add(square);
    }

    void move(Square square) {
        hasMoved = true;
        int depth = depthOf(square.row());
        queens.removeIf(queen -> queen.row() == square.row());
        queens.add(Math.min(depth, queens.size()), square);
    }

    void replace(int[] columns) {
        hasMoved = true;
        queens.clear();
        IntStream.range(0, columns.length).forEach(row -> queens.add(new Square(row, columns[row])));
    }

    /** A search that tests a square has lifted any queen of that row and those placed after her, unless it is local. */
    void returnTo(int row) {
        liftFrom(hasMoved ? queens.size() : depthOf(row));
    }

    /** Prefers the queen at whom the program was looking, if a snapshot shows that. */
    @Nullable
    Square attackerOf(Square square, @Nullable Snapshot current) {
        for (List<Square> suspects : List.of(behindLastRead(current), queens, fixed)) {
            for (Square queen : suspects) {
                if (square.attacks(queen) && !(hasMoved && queen.row() == square.row())) {
                    return queen;
                }
            }
        }
        return null;
    }

    /**
     * Returns the queen who set the array entry that was read last. She is the last to have been placed while it had another
     * value, or the next if the algorithm sets its entries before it reports.
     */
    private List<Square> behindLastRead(@Nullable Snapshot current) {
        Snapshot.Entry entry = current == null || hasMoved ? null : current.lastRead();
        String now = entry == null ? "" : entry.valueIn(current);
        for (int depth = queens.size() - 1; entry != null && depth >= 0; depth--) {
            if (!entry.valueIn(placedAt.get(depth)).equals(now)) {
                return queens.subList(depth, Math.min(depth + 2, queens.size()));
            }
        }
        return List.of();
    }

    /** Returns the depth of a row's queen, or the next depth if the row has none. */
    private int depthOf(int row) {
        int depth = 0;
        while (depth < queens.size() && queens.get(depth).row() != row) {
            depth++;
        }
        return depth;
    }

    private void liftFrom(int depth) {
        queens.subList(Math.max(0, Math.min(depth, queens.size())), queens.size())
                .clear();
    }
}
