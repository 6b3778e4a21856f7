package org.nqueens.conformance;

import java.lang.reflect.Field;
import java.util.List;
import java.util.ServiceLoader;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;
import org.junit.platform.commons.support.conversion.ConversionSupport;
import org.nqueens.api.Algorithm;

/** The algorithms on the class path. */
final class Discovered {

    private Discovered() {}

    static List<Algorithm> algorithms() {
        return ServiceLoader.load(Algorithm.class).stream()
                .map(ServiceLoader.Provider::get)
                .toList();
    }

    /** Returns a new instance. Its name may be followed by values of its fields, as in {@code name variables=MRV}. */
    static Algorithm named(String words) {
        List<String> parts = List.of(words.split("[ =]"));
        Algorithm algorithm = algorithms().stream()
                .filter(each -> each.name().equals(parts.get(0)))
                .findFirst()
                .orElseThrow();
        for (int i = 1; i < parts.size(); i += 2) {
            String key = parts.get(i);
            Field field = ReflectionSupport.findFields(
                            algorithm.getClass(), each -> each.getName().equals(key), HierarchyTraversalMode.TOP_DOWN)
                    .get(0);
            try {
                ReflectionSupport.makeAccessible(field)
                        .set(algorithm, ConversionSupport.convert(parts.get(i + 1), field.getType(), null));
            } catch (IllegalAccessException e) {
                throw new AssertionError(e);
            }
        }
        return algorithm;
    }

    static <T> List<T> all(Class<T> kind) {
        return algorithms().stream().filter(kind::isInstance).map(kind::cast).toList();
    }
}
