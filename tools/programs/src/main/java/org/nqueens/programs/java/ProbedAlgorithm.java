package org.nqueens.programs.java;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Constructor;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Algorithm;
import org.nqueens.engine.steps.Recording;
import org.nqueens.engine.steps.Snapshot;

/** Loads a second copy of an algorithm's package, which shows its real variables at each step that it reports. */
public final class ProbedAlgorithm extends ClassLoader {
    /** A variable as it was last written. Most do not change from step to step, and comparing is cheaper than writing. */
    private record Written(@Nullable Object copy, @Nullable String json) {}

    private final String packageName;

    private ProbedAlgorithm(Class<?> algorithm) {
        super(algorithm.getClassLoader());
        packageName = algorithm.getPackageName();
    }

    /** Runs an action on such a copy. An algorithm that cannot be copied as it is set up is passed on unchanged. */
    public static <T> T with(Algorithm algorithm, Recording recording, Function<Algorithm, T> action) {
        Algorithm probed;
        try {
            probed = (Algorithm) copy(
                    algorithm,
                    new ProbedAlgorithm(algorithm.getClass())
                            .loadClass(algorithm.getClass().getName()));
        } catch (ReflectiveOperationException | IllegalArgumentException | LinkageError e) {
            probed = algorithm;
        }
        Map<String, Written> last = new HashMap<>();
        Probe.listen((place, values) -> {
            if (recording.wantsSnapshots()) {
                recording.at(snapshot(place, values, last));
            } else {
                Probe.listen(null); // reading the variables costs far more than a step
            }
        });
        try {
            return action.apply(probed);
        } finally {
            Probe.listen(null);
        }
    }

    private static Object copy(Algorithm algorithm, Class<?> type) throws ReflectiveOperationException {
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        Algorithm copy = (Algorithm) constructor.newInstance();
        if (!copy.name().equals(algorithm.name())) {
            throw new InstantiationException("its constructor does not give the same algorithm");
        }
        return copy;
    }

    private static Snapshot snapshot(String place, Map<String, @Nullable Object> values, Map<String, Written> last) {
        Map<String, String> variables = new LinkedHashMap<>();
        Snapshot.Entry lastRead = null;
        for (Map.Entry<String, @Nullable Object> variable : values.entrySet()) {
            Object value = variable.getValue();
            Written written = last.get(variable.getKey());
            if (written == null || written.copy == null || !Objects.deepEquals(written.copy, value)) {
                written = new Written(copyOf(value), Probe.json(value, 2));
                last.put(variable.getKey(), written);
            }
            if (written.json != null) {
                variables.put(variable.getKey(), written.json);
                lastRead = lastRead == null ? lastReadIn(variable.getKey(), value) : lastRead;
            }
        }
        int colon = place.lastIndexOf(':');
        return new Snapshot(
                place.substring(0, colon), Integer.parseInt(place.substring(colon + 1)), variables, lastRead);
    }

    /** Returns null for a value that is neither a number nor one of the usual arrays. */
    private static @Nullable Object copyOf(@Nullable Object value) {
        return value instanceof int[] numbers
                ? numbers.clone()
                : value instanceof boolean[] flags ? flags.clone() : value instanceof Integer ? value : null;
    }

    /** Looks for the array that was read last in a variable, and in its rows if it is a grid. */
    private static Snapshot.@Nullable Entry lastReadIn(String name, @Nullable Object value) {
        if (Probe.lastArray == null) {
            return null;
        }
        int row = value instanceof Object[] rows ? Arrays.asList(rows).indexOf(Probe.lastArray) : -1;
        return row >= 0 || Probe.lastArray.equals(value)
                ? new Snapshot.Entry(row >= 0 ? name + "[" + row + "]" : name, Probe.lastIndex)
                : null;
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.substring(0, Math.max(0, name.lastIndexOf('.'))).equals(packageName)) {
            return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        try (InputStream in = loaded == null ? getResourceAsStream(name.replace('.', '/') + ".class") : null) {
            if (in != null) {
                byte[] probed = Instrumenter.atSteps(in.readAllBytes());
                return defineClass(name, probed, 0, probed.length);
            }
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
        return loaded != null ? loaded : super.loadClass(name, resolve);
    }
}
