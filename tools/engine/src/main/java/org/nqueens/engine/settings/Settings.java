package org.nqueens.engine.settings;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Counter;
import org.nqueens.api.Estimator;
import org.nqueens.api.Finder;
import org.nqueens.api.Setting;
import org.nqueens.api.Solver;
import org.nqueens.api.SplitCounter;
import org.nqueens.formats.BadInput;

/** The settings that an algorithm declares. */
public final class Settings {

    private final Algorithm algorithm;
    private final Map<String, SettingField> fields = new LinkedHashMap<>();

    public Settings(Algorithm algorithm) {
        this.algorithm = algorithm;
        for (Class<?> type = algorithm.getClass(); type != null; type = type.getSuperclass()) {
            Stream.of(type.getDeclaredFields())
                    .filter(field -> field.isAnnotationPresent(Setting.class))
                    .map(SettingField::new)
                    .forEach(field -> fields.putIfAbsent(field.key(), field));
        }
    }

    /** Returns an algorithm with the settings that a name for it carries, or itself if there are none. */
    public static Algorithm asNamed(Algorithm algorithm, String name) {
        return algorithm.name().equals(name) ? algorithm : new Settings(algorithm).apply(Spec.parse(name));
    }

    /** Returns the defaults as a user would write them, such as {@code sideways=0,restarts=0}. */
    public String defaults() {
        return fields.values().stream().map(field -> field.valueIn(algorithm)).collect(joining(","));
    }

    /** Returns a line for each setting: its default, what it does and what it takes. */
    public List<String> descriptions() {
        return fields.values().stream()
                .map(field -> algorithm.name() + ":" + field.valueIn(algorithm) + " (" + field.describe() + ")")
                .toList();
    }

    /** Returns a new instance with these values. Its name includes them, so traces and checkpoints tell it apart. */
    public Algorithm apply(Spec spec) {
        return renamed(copyWith(spec), spec.toString());
    }

    /** Returns a new instance with these values and its usual name. No proxy slows the calls to it. */
    public Algorithm copyWith(Spec spec) {
        spec.requireKeysAmong(fields.keySet());
        try {
            Constructor<? extends Algorithm> constructor = algorithm.getClass().getDeclaredConstructor();
            constructor.setAccessible(true);
            Algorithm copy = constructor.newInstance();
            for (Map.Entry<String, String> value : spec.values().entrySet()) {
                requireNonNull(fields.get(value.getKey())).set(copy, value.getValue());
            }
            return copy;
        } catch (ReflectiveOperationException e) {
            throw new BadInput("cannot make " + spec + ": " + requireNonNullElse(e.getCause(), e), e);
        }
    }

    /** A proxy answers the same questions as its target, whichever of the interfaces that implements. */
    private static Algorithm renamed(Algorithm target, String name) {
        Class<?>[] kinds = Stream.of(Finder.class, Counter.class, Solver.class, SplitCounter.class, Estimator.class)
                .filter(kind -> kind.isInstance(target))
                .toArray(Class<?>[]::new);
        return (Algorithm) Proxy.newProxyInstance(Algorithm.class.getClassLoader(), kinds, (proxy, method, given) -> {
            try {
                return method.getName().equals("name") ? name : method.invoke(target, given);
            } catch (InvocationTargetException e) {
                throw requireNonNullElse(e.getCause(), e);
            }
        });
    }
}
