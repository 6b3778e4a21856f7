package org.nqueens.engine;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Algorithm;
import org.nqueens.engine.settings.Settings;
import org.nqueens.engine.settings.Spec;
import org.nqueens.formats.BadInput;
import org.nqueens.formats.Text;
import org.nqueens.formats.output.Report;

/** The algorithms on offer, by name. */
public final class Catalog {
    private static final Catalog INSTALLED =
            new Catalog(ServiceLoader.load(Algorithm.class, Catalog.class.getClassLoader()));

    private final Map<String, Algorithm> byName = new LinkedHashMap<>();
    private final Iterator<Algorithm> unloaded;

    private Catalog(Iterable<Algorithm> algorithms) {
        unloaded = algorithms.iterator();
    }

    /** Loads algorithms as far as the one of a name, or all for null. Most commands need one, and each takes time. */
    private synchronized @Nullable Algorithm loadUntil(@Nullable String name) {
        while (!byName.containsKey(name) && unloaded.hasNext()) {
            Algorithm algorithm = unloaded.next();
            if (byName.putIfAbsent(algorithm.name(), algorithm) != null) {
                throw new BadInput("two algorithms are named " + Text.quote(algorithm.name()) + "; rename the class "
                        + algorithm.getClass().getName() + " or override its name()");
            }
        }
        return byName.get(name);
    }

    /** Returns the algorithms on the class path. */
    public static Catalog installed() {
        return INSTALLED;
    }

    public static Catalog of(List<Algorithm> algorithms) {
        Catalog catalog = new Catalog(algorithms);
        catalog.loadUntil(null);
        return catalog;
    }

    /** Adds a user's algorithms. One of them takes the place of a built-in one of the same name. */
    public Catalog with(List<Algorithm> own) {
        Catalog hers = of(own);
        return own.isEmpty()
                ? this
                : of(Stream.concat(all().stream().filter(each -> !hers.byName.containsKey(each.name())), own.stream())
                        .toList());
    }

    public List<Algorithm> all() {
        loadUntil(null);
        return List.copyOf(byName.values());
    }

    /** Returns the algorithm of a name, which may carry settings: {@code NAME:key=value,...}. */
    public Algorithm named(String name) {
        return Settings.asNamed(withoutSettings(name), name);
    }

    /** Returns the algorithm of a name with its defaults, whatever settings the name carries. */
    public Algorithm withoutSettings(String name) {
        String bare = loadUntil(name) != null ? name : Spec.nameIn(name);
        Algorithm algorithm = loadUntil(bare);
        if (algorithm != null) {
            return algorithm;
        } else if (bare.matches("(?i).*\\.(java|jar)")) {
            throw new BadInput("-a cannot take " + Text.quote(name)
                    + " here, and needs an algorithm's name\nAdd the file with --plugin " + Text.forShell(bare)
                    + ". With that option, 'nqueens list' shows the name.");
        }
        throw BadInput.unknown("algorithm", bare, byName.keySet());
    }

    /** Describes each algorithm, what it can do, its limits and its settings. A table explains those underneath. */
    public String describe(Report.Format format) {
        List<String> settings = all().stream()
                .flatMap(algorithm -> new Settings(algorithm).descriptions().stream())
                .map(line -> "  " + Text.printable(line) + "\n")
                .toList();
        return report().render(format)
                + (format == Report.Format.TABLE && !settings.isEmpty()
                        ? "\nSettings, with their defaults:\n" + String.join("", settings)
                        : "");
    }

    private Report<Algorithm> report() {
        return new Report<Algorithm>()
                .column("name", Algorithm::name)
                .column("answers", Task::answeredBy)
                .column("max_size", algorithm -> Limits.of(algorithm).maxSize())
                .column("constraints", algorithm -> Limits.of(algorithm).takesConstraints())
                .column("summary", Algorithm::summary)
                .column("settings", algorithm -> new Settings(algorithm).defaults())
                .addAll(all());
    }
}
