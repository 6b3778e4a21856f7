package org.nqueens.api;

/** A counter that divides its work into independent parts, for threads, checkpoints and clusters. */
public interface SplitCounter extends Counter {

    /**
     * Divides a count. This is quick: costly preparation waits until a part is counted.
     *
     * @param puzzle a puzzle that this algorithm does not refuse
     * @return parts whose counts add up to the number of solutions
     */
    Split split(Puzzle puzzle);

    /** Counts the parts one after another. */
    @Override
    default long count(Puzzle puzzle, Search search) {
        Split split = split(puzzle);
        long total = 0;
        for (long part = 0; part < split.parts(); part++) {
            search.poll();
            total = Math.addExact(total, split.count(part, search));
        }
        return total;
    }

    /** The numbered parts of one puzzle's count. They may be counted in any order, and by several threads at once. */
    interface Split {

        /**
         * Names the way that the count was divided. Checkpoints store the name, so it must change whenever the meaning
         * of a part's number does.
         *
         * @return a short name on one line, such as {@code first-rows/3}
         */
        String scheme();

        /**
         * Says how many parts there are.
         *
         * @return the number of parts
         */
        long parts();

        /**
         * Counts one part.
         *
         * @param part from 0 to {@code parts() - 1}
         * @param search where to report steps
         * @return this part's share of the total
         */
        long count(long part, Search search);
    }
}
