package org.nqueens.compare;

import static java.util.stream.Collectors.joining;

import com.google.gson.JsonParser;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.nqueens.compare.contestants.Entrants;
import org.nqueens.judge.Requirements;

/** Enters contestants, and reads a JSON report back. */
public final class Reports {

    /** An API submission that marks the JVM that loads it. */
    public static final String MOODY = "src/test/resources/Moody.java";

    private Reports() {}

    public static Entrants entrants(String names, String... commands) {
        return new Entrants(
                names.isEmpty() ? List.of() : List.of(names.split(" ", -1)),
                List.of(commands),
                List.of(),
                false,
                true,
                new Requirements(null, null, Duration.ofSeconds(10), null, null));
    }

    /** Returns some values of each row, with a dash for null. */
    public static List<String> values(String json, String... keys) {
        return JsonParser.parseString(json).getAsJsonArray().asList().stream()
                .map(row -> Stream.of(keys)
                        .map(row.getAsJsonObject()::get)
                        .map(value -> value.isJsonNull() ? "-" : value.getAsString())
                        .collect(joining(" ")))
                .toList();
    }
}
