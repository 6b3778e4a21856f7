package org.nqueens.coloursplit;

import static jdk.incubator.vector.VectorOperators.AND_NOT;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.NE;

import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;
import org.jspecify.annotations.Nullable;

/** The kernel in vector instructions, which take four or eight words at a time. */
final class VectorKernel implements Kernel {
    private static final VectorSpecies<Long> SPECIES =
            LongVector.SPECIES_PREFERRED.length() > LANES ? LongVector.SPECIES_512 : LongVector.SPECIES_PREFERRED;

    /** JDK 17 has no such operator, so it is looked up by its name. */
    private static final VectorOperators.@Nullable Unary BIT_COUNT = bitCountOperator();

    /** How much of the probes is counted in one go. A byte can hold the counts of 31 probes. */
    private static final int STRETCH = Probes.STRIPS * (BIT_COUNT == null ? 31 : 1 << 28);

    private static VectorOperators.@Nullable Unary bitCountOperator() {
        try {
            return (VectorOperators.Unary)
                    VectorOperators.class.getField("BIT_COUNT").get(null);
        } catch (ReflectiveOperationException e) {
            return null;
        }
    }

    @Override
    public int wordsAtOnce() {
        return SPECIES.length();
    }

    @Override
    public void tabulate(Probes probes, long[] block, long[] table) {
        System.arraycopy(block, block.length - LANES, table, 0, LANES);
        int[] tree = probes.tree;
        for (int node = 1; node < probes.nodes; node++) {
            for (int lane = 0; lane < LANES; lane += SPECIES.length()) {
                LongVector attacked = load(block, tree[3 * node + 1] + lane).or(load(block, tree[3 * node + 2] + lane));
                load(table, tree[3 * node] + lane).lanewise(AND_NOT, attacked).intoArray(table, node * LANES + lane);
            }
        }
    }

    @Override
    public void count(int[] probes, long[] table, long[] counts, int at) {
        for (int lane = 0; lane < LANES; lane += SPECIES.length()) {
            LongVector count = LongVector.zero(SPECIES);
            for (int from = 0; from < probes.length; from += STRETCH) {
                LongVector partial = LongVector.zero(SPECIES);
                for (int i = from; i < Math.min(from + STRETCH, probes.length - 2); i += Probes.STRIPS) {
                    partial = partial.add(partialCount(survivors(probes, i, table, lane)));
                }
                count = count.add(total(partial));
            }
            count.intoArray(counts, at + lane);
        }
    }

    @Override
    public int sift(int[] probes, long[] table, int[] fitting, long[] survivors) {
        int found = 0;
        for (int i = 0, probe = 0; i < probes.length - 2; i += Probes.STRIPS, probe++) {
            LongVector any = survivors(probes, i, table, 0);
            any.intoArray(survivors, found * LANES);
            for (int lane = SPECIES.length(); lane < LANES; lane += SPECIES.length()) {
                LongVector more = survivors(probes, i, table, lane);
                more.intoArray(survivors, found * LANES + lane);
                any = any.or(more);
            }
            fitting[found] = probe;
            found += any.compare(NE, 0).anyTrue() ? 1 : 0;
        }
        return found;
    }

    private static LongVector survivors(int[] probes, int i, long[] table, int lane) {
        return load(table, probes[i] + lane)
                .and(load(table, probes[i + 1] + lane))
                .and(load(table, probes[i + 2] + lane));
    }

    /** Counts the bits of each half word or, without the operator, of each byte: by adding neighbours, pairs and fours. */
    private static LongVector partialCount(LongVector words) {
        if (BIT_COUNT != null) {
            return words.reinterpretAsInts().lanewise(BIT_COUNT).reinterpretAsLongs();
        }
        LongVector twos = words.sub(words.lanewise(LSHR, 1).and(0x5555555555555555L));
        LongVector fours =
                twos.and(0x3333333333333333L).add(twos.lanewise(LSHR, 2).and(0x3333333333333333L));
        return fours.add(fours.lanewise(LSHR, 4)).and(0x0F0F0F0F0F0F0F0FL);
    }

    private static LongVector total(LongVector partial) {
        if (BIT_COUNT != null) {
            return partial;
        }
        LongVector shorts =
                partial.and(0x00FF00FF00FF00FFL).add(partial.lanewise(LSHR, 8).and(0x00FF00FF00FF00FFL));
        return shorts.add(shorts.lanewise(LSHR, 16)).and(0x0000FFFF0000FFFFL);
    }

    private static LongVector load(long[] words, int at) {
        return LongVector.fromArray(SPECIES, words, at);
    }
}
