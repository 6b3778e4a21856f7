package org.nqueens.cli;

import org.nqueens.compare.experiment.Design;
import org.nqueens.formats.CommandWords;
import picocli.CommandLine.ITypeConverter;

/** The ranges of the options that take a number, as picocli wants them. */
final class Converters {

    private Converters() {}

    static final class ToLimit implements ITypeConverter<Long> {
        @Override
        public Long convert(String text) {
            return CommandWords.number("a limit", text, 0, Long.MAX_VALUE);
        }
    }

    static final class ToProbes implements ITypeConverter<Long> {
        @Override
        public Long convert(String text) {
            return CommandWords.number("a number of probes", text, 1, Long.MAX_VALUE);
        }
    }

    static final class ToSeed implements ITypeConverter<Long> {
        @Override
        public Long convert(String text) {
            return CommandWords.number("a seed", text, Long.MIN_VALUE, Long.MAX_VALUE);
        }
    }

    static final class ToFirstSeed implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return (int) CommandWords.number("a seed", text, 0, Design.LARGEST_FIRST_SEED);
        }
    }

    static final class ToRuns implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return (int) CommandWords.number("a number of runs", text, 1, Design.MOST_RUNS);
        }
    }

    static final class ToSteps implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return (int) CommandWords.number("a number of steps", text, 1, 1_000_000);
        }
    }

    static final class ToThreads implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return (int) CommandWords.number("a number of threads", text, 1, 1024);
        }
    }
}
