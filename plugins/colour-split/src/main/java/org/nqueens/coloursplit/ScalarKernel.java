package org.nqueens.coloursplit;

/** The kernel in plain Java, one word at a time. */
final class ScalarKernel implements Kernel {
    @Override
    public int wordsAtOnce() {
        return 1;
    }

    @Override
    public void tabulate(Probes probes, long[] block, long[] table) {
        System.arraycopy(block, block.length - LANES, table, 0, LANES);
        for (int node = 1; node < probes.nodes; node++) {
            int parent = probes.tree[3 * node];
            int rising = probes.tree[3 * node + 1];
            int falling = probes.tree[3 * node + 2];
            for (int lane = 0; lane < LANES; lane++) {
                table[node * LANES + lane] = table[parent + lane] & ~(block[rising + lane] | block[falling + lane]);
            }
        }
    }

    @Override
    public void count(int[] probes, long[] table, long[] counts, int at) {
        for (int lane = 0; lane < LANES; lane++) {
            long whole = 0;
            long low = 0;
            for (int i = 0; i < probes.length - 2; i += Probes.STRIPS) {
                long word = survivors(probes, i, table, lane);
                whole += Long.bitCount(word);
                low += Integer.bitCount((int) word);
            }
            counts[at + lane] = (whole - low) << 32 | low;
        }
    }

    @Override
    public int sift(int[] probes, long[] table, int[] fitting, long[] survivors) {
        int found = 0;
        for (int i = 0; i < probes.length - 2; i += Probes.STRIPS) {
            long any = 0;
            for (int lane = 0; lane < LANES; lane++) {
                survivors[found * LANES + lane] = survivors(probes, i, table, lane);
                any |= survivors[found * LANES + lane];
            }
            fitting[found] = i / Probes.STRIPS;
            found += any == 0 ? 0 : 1;
        }
        return found;
    }

    private static long survivors(int[] probes, int i, long[] table, int lane) {
        return table[probes[i] + lane] & table[probes[i + 1] + lane] & table[probes[i + 2] + lane];
    }
}
