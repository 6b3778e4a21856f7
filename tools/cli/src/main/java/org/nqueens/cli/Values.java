package org.nqueens.cli;

import java.math.BigInteger;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.nqueens.runner.BadInput;
import org.nqueens.runner.Durations;
import org.nqueens.runner.Question;
import org.nqueens.runner.Text;
import picocli.CommandLine.ITypeConverter;

/** Readers of option values, whose errors say what is allowed. */
final class Values {

    private Values() {}

    static long number(String what, String text, long min, long max) {
        if (!text.matches("[+-]?[0-9]+")) {
            throw new BadInput(
                    Text.format("%s is not a whole number; give %s from %d to %d", Text.quote(text), what, min, max));
        }
        BigInteger value = new BigInteger(text);
        if (value.compareTo(BigInteger.valueOf(min)) < 0 || value.compareTo(BigInteger.valueOf(max)) > 0) {
            throw new BadInput(
                    Text.format("%s is out of range; give %s from %d to %d", Text.shorten(text, 60), what, min, max));
        }
        return value.longValue();
    }

    static <E extends Enum<E>> E constant(String kind, String text, E[] constants) {
        List<String> names = Stream.of(constants).map(Text::id).toList();
        int index = names.indexOf(text.toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw BadInput.unknown(kind, text, names);
        }
        return constants[index];
    }

    static Path path(String text) {
        try {
            if (!text.isEmpty()) {
                return Path.of(text);
            }
        } catch (InvalidPathException e) {
            throw new BadInput(Text.quote(text) + " cannot be a file name here: " + e.getReason(), e);
        }
        throw new BadInput("the file name is empty");
    }

    static final class ToPath implements ITypeConverter<Path> {
        @Override
        public Path convert(String text) {
            return path(text);
        }
    }

    static final class ToLimit implements ITypeConverter<Long> {
        @Override
        public Long convert(String text) {
            return number("a limit", text, 0, Long.MAX_VALUE);
        }
    }

    static final class ToSeed implements ITypeConverter<Long> {
        @Override
        public Long convert(String text) {
            return number("a seed", text, Long.MIN_VALUE, Long.MAX_VALUE);
        }
    }

    static final class ToTask implements ITypeConverter<Question> {
        @Override
        public Question convert(String text) {
            return constant("task", text, Question.values());
        }
    }

    static final class ToSteps implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return (int) number("a number of steps", text, 1, 1_000_000);
        }
    }

    static final class ToThreads implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return (int) number("a number of threads", text, 1, 1024);
        }
    }

    static final class ToDuration implements ITypeConverter<Duration> {
        @Override
        public Duration convert(String text) {
            return Durations.parse(text);
        }
    }
}
