package org.nqueens.grading.assignment;

import static org.nqueens.grading.assignment.Criterion.LARGEST_RECORDED;
import static org.nqueens.grading.assignment.Criterion.MOST_PLACEMENTS;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.nqueens.engine.Task;
import org.nqueens.formats.BadInput;
import org.nqueens.formats.CommandWords;
import org.nqueens.formats.Durations;
import org.nqueens.formats.Sizes;
import org.nqueens.formats.Text;
import org.nqueens.formats.TextInput;
import org.nqueens.judge.Requirements;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;

/** An assignment file. docs/assignments.md gives its format, which later releases must go on reading. */
public record Assignment(List<Criterion> criteria) {
    private static final int MOST_BYTES = 1 << 20;
    private static final String UNKNOWN = "\uFFFD"; // stands for a byte of another encoding

    /** Reads a file, and refuses it at the line of its first mistake. */
    public static Assignment read(Path file) {
        TomlParseResult toml;
        try (InputStream in = Files.newInputStream(file)) {
            if (Files.size(file) > MOST_BYTES) {
                throw new IOException("it is larger than 1 MB");
            }
            toml = Toml.parse(TextInput.reader(in, UNKNOWN));
        } catch (IOException e) {
            throw BadInput.cannot("read", file, e);
        }
        if (toml.hasErrors()) {
            TomlParseError first = toml.errors().get(0);
            throw new BadInput(
                    file + ", line " + first.position().line() + ": " + first.getMessage()
                            + "\nIn TOML, text goes in straight quotation marks, as in \"4..8\". Numbers look like 2056 or 2.5,"
                            + " and true and false are in lower case. Each criterion starts with [[criterion]], in double brackets.");
        }
        Table top = new Table(file, toml, 1);
        Key<Task> task = top.task();
        Key<TomlArray> criterion = top.key("criterion", TomlArray.class, "a list of tables, each under [[criterion]]");
        top.refuseOtherKeys();
        Optional<Task> usual = task.value();
        TomlArray tables = criterion
                .value()
                .filter(array -> !array.isEmpty())
                .orElseThrow(() -> top.error(1, "there is no criterion; start each with a line [[criterion]]"));
        List<Criterion> criteria = new ArrayList<>();
        for (int i = 0; i < tables.size(); i++) {
            int line = tables.inputPositionOf(i).line();
            if (!(tables.get(i) instanceof TomlTable table)) {
                throw top.error(line, "a criterion is a table, under a line [[criterion]]");
            }
            criteria.add(criterion(new Table(file, table, line), usual, criteria));
        }
        return new Assignment(criteria);
    }

    private static Criterion criterion(Table table, Optional<Task> usual, List<Criterion> earlier) {
        Key<String> name = table.key("name", String.class, "text in quotation marks");
        Key<Number> points = table.key("points", Number.class, "a number");
        Key<List<Integer>> sizes = table.key("sizes", Object.class, "").map(Assignment::sizes);
        Key<Task> ownTask = table.task();
        Key<Boolean> searches = table.key("searches", Boolean.class, "true or false");
        Key<Long> placements = table.key("max_placements", Long.class, "a whole number");
        Key<Duration> time = table.key("cpu_time", String.class, "a time in quotation marks, such as \"5s\"")
                .map(Durations::parse);
        Key<Double> rate = table.key("min_success_rate", Number.class, "a number such as 0.9")
                .map(Number::doubleValue);
        Key<String> entry = table.key("entry", String.class, "the name of a function or a file, in quotation marks");
        table.refuseOtherKeys();

        String title = name.check(
                        text -> !text.contains(UNKNOWN), "a letter in it is not UTF-8; save the file as UTF-8")
                .check(
                        text -> !text.isBlank()
                                && earlier.stream().map(Criterion::name).noneMatch(text::equals),
                        "it must not be empty, nor the same as an earlier one")
                .required();
        Number worth = points.check(n -> n.doubleValue() >= 0 && n.doubleValue() <= 1e6, "it must be from 0 to 1000000")
                .required();
        Task task = ownTask.value()
                .or(() -> usual)
                .orElseThrow(() -> ownTask.missing("; give one here, or for all at the top of the file"));
        int largest = Requirements.largestSize(task);
        List<Integer> tried = sizes.check(
                        list -> list.get(0) >= 1 && Collections.max(list) <= largest,
                        "for the task " + Text.id(task) + ", they run from 1 to " + largest)
                .required();
        searches.check(
                yes -> !yes || Collections.max(tried) >= 4, "it needs a size of 4 or more, where a search can be seen");
        placements.check(
                most -> most > 0 && most <= MOST_PLACEMENTS && Collections.max(tried) <= LARGEST_RECORDED,
                "it must be from 1 to " + MOST_PLACEMENTS + ", at sizes up to " + LARGEST_RECORDED);
        time.check(limit -> limit.compareTo(Duration.ofHours(1)) <= 0, "it must be at most 1h");
        rate.check(
                least -> least > 0 && least <= 1 && task == Task.FIND,
                "it is a share above 0 and up to 1, such as 0.9, and needs the task find");
        return new Criterion(
                title,
                new BigDecimal(worth.toString()),
                task,
                tried,
                searches.value().orElse(false),
                placements.value().orElse(null),
                time.value().orElse(null),
                rate.value().orElse(null),
                entry.check(text -> !text.isBlank(), "it must not be empty")
                        .value()
                        .orElse(null));
    }

    private static List<Integer> sizes(Object given) {
        if (!(given instanceof String || given instanceof Long)) {
            throw new BadInput("write it like \"8\", \"4..10\" or \"4..6,8\"");
        }
        return Sizes.parse(given.toString());
    }

    /** A table of the file, which starts at a line and may hold only the keys that have been declared. */
    private record Table(Path file, TomlTable toml, int start, List<String> declared) {
        Table(Path file, TomlTable toml, int start) {
            this(file, toml, start, new ArrayList<>());
        }

        <T> Key<T> key(String name, Class<T> type, String described) {
            declared.add(name);
            return new Key<>(this, name, given -> {
                if (!type.isInstance(given)) {
                    throw new BadInput("it must be " + described);
                }
                return type.cast(given);
            });
        }

        Key<Task> task() {
            return key("task", String.class, "\"solve\", \"count\" or \"find\"")
                    .map(text -> CommandWords.constant("task", text, Task.values()));
        }

        void refuseOtherKeys() {
            for (String key : toml.keySet()) {
                if (!declared.contains(key)) {
                    throw error(
                            lineOf(key), BadInput.unknown("key", key, declared).getMessage());
                }
            }
        }

        int lineOf(String key) {
            TomlPosition position = toml.inputPositionOf(List.of(key));
            return position == null ? 1 : position.line();
        }

        BadInput error(int line, @Nullable String cause) {
            return new BadInput(file + ", line " + line + ": " + cause);
        }
    }

    /** A key of a table. Its value is read only when it is asked for, so a misspelt key can be refused first. */
    private record Key<T>(Table table, String name, Function<Object, T> reader) {
        <U> Key<U> map(Function<T, U> parser) {
            return new Key<>(table, name, reader.andThen(parser));
        }

        Optional<T> value() {
            try {
                return Optional.ofNullable(table.toml.get(name)).map(reader);
            } catch (BadInput e) {
                throw table.error(table.lineOf(name), name + ": " + e.getMessage());
            }
        }

        Key<T> check(Predicate<T> isAllowed, String otherwise) {
            if (value().filter(isAllowed.negate()).isPresent()) {
                throw table.error(table.lineOf(name), name + ": " + otherwise);
            }
            return this;
        }

        T required() {
            return value().orElseThrow(() -> missing(""));
        }

        BadInput missing(String advice) {
            return table.error(table.start, "this criterion has no " + name + advice);
        }
    }
}
