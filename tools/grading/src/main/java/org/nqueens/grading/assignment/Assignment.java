package org.nqueens.grading.assignment;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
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
    private static final List<String> KEYS =
            List.of("name", "points", "sizes", "task", "searches", "max_placements", "cpu_time", "min_success_rate");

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
        Table top = new Table(file, toml, 1, List.of("task", "criterion"));
        Task task = top.task().orElse(null);
        TomlArray tables = top.value(
                        "criterion", TomlArray.class, "a list of tables, each under [[criterion]]", array -> array)
                .filter(array -> !array.isEmpty())
                .orElseThrow(() -> top.error(1, "there is no criterion; start each with a line [[criterion]]"));
        List<Criterion> criteria = new ArrayList<>();
        for (int i = 0; i < tables.size(); i++) {
            int line = tables.inputPositionOf(i).line();
            if (!(tables.get(i) instanceof TomlTable table)) {
                throw top.error(line, "a criterion is a table, under a line [[criterion]]");
            }
            criteria.add(criterion(new Table(file, table, line, KEYS), task, criteria));
        }
        return new Assignment(criteria);
    }

    private static Criterion criterion(Table table, @Nullable Task usual, List<Criterion> earlier) {
        String name = table.required(
                "name",
                table.value(
                        "name",
                        String.class,
                        "text in quotation marks",
                        text -> require(
                                require(
                                        text,
                                        !text.contains(UNKNOWN),
                                        "a letter in it is not UTF-8; save the file as UTF-8"),
                                !text.isBlank()
                                        && earlier.stream()
                                                .noneMatch(other -> other.name().equals(text)),
                                "it must not be empty, nor the same as an earlier one")));
        BigDecimal points = table.required(
                "points",
                table.value(
                        "points",
                        Number.class,
                        "a number",
                        number -> new BigDecimal(require(
                                        number,
                                        number.doubleValue() >= 0 && number.doubleValue() <= 1e6,
                                        "it must be from 0 to 1000000")
                                .toString())));
        Task task = table.required("task", table.task().or(() -> Optional.ofNullable(usual)));
        List<Integer> sizes = table.required("sizes", table.value("sizes", Object.class, "", value -> {
            List<Integer> parsed = Sizes.parse(require(
                            value,
                            value instanceof String || value instanceof Long,
                            "write it like \"8\", \"4..10\" or \"4..6,8\"")
                    .toString());
            return require(
                    parsed,
                    parsed.get(0) >= 1 && parsed.get(parsed.size() - 1) <= Requirements.largestSize(task),
                    "for the task " + Text.id(task) + ", they run from 1 to " + Requirements.largestSize(task));
        }));
        boolean recordable = sizes.get(sizes.size() - 1) <= Criterion.LARGEST_RECORDED;
        return new Criterion(
                name,
                points,
                task,
                sizes,
                table.value(
                                "searches",
                                Boolean.class,
                                "true or false",
                                yes -> require(
                                        yes,
                                        !yes
                                                || sizes.stream()
                                                        .anyMatch(size ->
                                                                size >= 4 && size <= Criterion.LARGEST_RECORDED),
                                        "it needs a size from 4 to " + Criterion.LARGEST_RECORDED
                                                + ", where a search can be seen"))
                        .orElse(false),
                table.value(
                                "max_placements",
                                Long.class,
                                "a whole number",
                                most -> require(
                                        most,
                                        most > 0 && most <= Criterion.MOST_PLACEMENTS && recordable,
                                        Text.format(
                                                "it must be from 1 to %d, at sizes up to %d",
                                                Criterion.MOST_PLACEMENTS, Criterion.LARGEST_RECORDED)))
                        .orElse(null),
                table.value("cpu_time", String.class, "a time in quotation marks, such as \"5s\"", text -> {
                            Duration time = Durations.parse(text);
                            return require(time, time.compareTo(Duration.ofHours(1)) <= 0, "it must be at most 1h");
                        })
                        .orElse(null),
                table.value(
                                "min_success_rate",
                                Number.class,
                                "a number such as 0.9",
                                rate -> require(
                                        rate.doubleValue(),
                                        rate.doubleValue() > 0 && rate.doubleValue() <= 1 && task == Task.FIND,
                                        "it is a share above 0 and up to 1, such as 0.9, and needs the task find"))
                        .orElse(null));
    }

    private static <T> T require(T value, boolean isAllowed, String otherwise) {
        if (!isAllowed) {
            throw new BadInput(otherwise);
        }
        return value;
    }

    public BigDecimal maxScore() {
        return criteria.stream().map(Criterion::points).reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    /** A table of the file, which starts at a line and may hold only some keys. */
    private record Table(Path file, TomlTable toml, int start, List<String> keys) {
        Table {
            for (String key : toml.keySet()) {
                if (!keys.contains(key)) {
                    throw new BadInput(file + ", line " + lineOf(toml, key) + ": "
                            + BadInput.unknown("key", key, keys).getMessage());
                }
            }
        }

        private static int lineOf(TomlTable toml, String key) {
            TomlPosition position = toml.inputPositionOf(List.of(key));
            return position == null ? 1 : position.line();
        }

        <V, T> Optional<T> value(String key, Class<V> type, String described, Function<V, T> convert) {
            Object value = toml.get(key);
            try {
                return Optional.ofNullable(value)
                        .map(given -> convert.apply(
                                type.cast(require(given, type.isInstance(given), "it must be " + described))));
            } catch (BadInput e) {
                throw error(lineOf(toml, key), key + ": " + e.getMessage());
            }
        }

        Optional<Task> task() {
            return value(
                    "task",
                    String.class,
                    "\"solve\", \"count\" or \"find\"",
                    text -> CommandWords.constant("task", text, Task.values()));
        }

        <T> T required(String key, Optional<T> value) {
            return value.orElseThrow(() -> error(
                    start,
                    "this criterion has no " + key
                            + (key.equals("task") ? "; give one here, or for all at the top of the file" : "")));
        }

        BadInput error(int line, String cause) {
            return new BadInput(file + ", line " + line + ": " + cause);
        }
    }
}
