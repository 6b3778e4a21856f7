package org.nqueens.programs.java;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import org.nqueens.programs.process.ChildProcess;

/**
 * The main class of a child that runs a submission: {@code CLASS main ARGUMENT...} or {@code CLASS METHOD SIZE...}. It
 * is copied beside the submission's classes, so it uses nothing but the JDK.
 */
public final class JavaHarness {
    private static final Random SEEDS =
            new Random(Long.parseLong(System.getenv().getOrDefault(ChildProcess.SEED, "0")));

    private JavaHarness() {}

    public static void main(String[] args) throws ReflectiveOperationException, IOException {
        Class<?> type = Class.forName(args[0], false, JavaHarness.class.getClassLoader());
        try {
            if (args[1].equals("main")) {
                runMain(type, Arrays.copyOfRange(args, 2, args.length));
                return;
            }
            for (int i = 2; i < args.length; i++) {
                StringBuilder json = new StringBuilder("{\"returned\":");
                write(call(find(type, args[1]), Integer.parseInt(args[i])), json);
                try (OutputStream replies = new FileOutputStream(System.getenv(ChildProcess.REPLIES), true)) {
                    replies.write(json.append("}\n").toString().getBytes(UTF_8));
                }
            }
        } catch (InvocationTargetException | ExceptionInInitializerError e) {
            requireNonNullElse(e.getCause(), e).printStackTrace(System.err);
            System.exit(1);
        }
        System.exit(0); // even if it left threads running
    }

    /** Stands in for each unseeded source of random numbers in a submission. */
    public static Random random() {
        return SEEDS;
    }

    /** Replaces a seed that was read from the clock. One that is typed into a source seldom outgrows an int. */
    public static long unlessFromClock(long seed) {
        return Math.abs(seed) > Integer.MAX_VALUE ? SEEDS.nextLong() : seed;
    }

    static boolean isMain(Method method) {
        return method.getName().equals("main")
                && (method.getParameterCount() == 0
                        || Arrays.equals(method.getParameterTypes(), new Class<?>[] {String[].class}));
    }

    private static void runMain(Class<?> type, String[] args) throws ReflectiveOperationException {
        Method main = null;
        for (Method method : type.getDeclaredMethods()) {
            main = isMain(method) && (main == null || method.getParameterCount() == 1) ? method : main;
        }
        requireNonNull(main).setAccessible(true);
        main.invoke(
                Modifier.isStatic(main.getModifiers()) ? null : create(type, 0),
                main.getParameterCount() == 0 ? new Object[0] : new Object[] {args});
    }

    static boolean takesSize(Method method) {
        return method.getParameterCount() == 1
                && (method.getParameterTypes()[0] == int.class || method.getParameterTypes()[0] == Integer.class);
    }

    static Method find(Class<?> type, String name) throws NoSuchMethodException {
        List<Method> overloads = new ArrayList<>();
        for (Method method : type.getDeclaredMethods()) {
            if (method.getName().equals(name) && takesSize(method) && !method.isSynthetic()) {
                overloads.add(method);
            }
        }
        if (overloads.isEmpty()) {
            throw new NoSuchMethodException(name);
        }
        return simplest(overloads);
    }

    /** Takes the fewest parameters, and then the most ints. Reflection has no fixed order, so a tie goes by name. */
    private static <T extends Executable> T simplest(List<T> overloads) {
        T best = overloads.get(0);
        for (T other : overloads.subList(1, overloads.size())) {
            int order = Arrays.compare(rank(other), rank(best));
            best = order < 0 || (order == 0 && other.toString().compareTo(best.toString()) < 0) ? other : best;
        }
        best.setAccessible(true);
        return best;
    }

    private static int[] rank(Executable overload) {
        List<Class<?>> types = List.of(overload.getParameterTypes());
        return new int[] {types.size(), -Collections.frequency(types, int.class)};
    }

    /** Calls the method on a new object, since results are often kept in a field. */
    public static @Nullable Object call(Method method, int size) throws ReflectiveOperationException {
        return method.invoke(
                Modifier.isStatic(method.getModifiers()) ? null : create(method.getDeclaringClass(), size), size);
    }

    /** Uses the shortest constructor, giving it the size for an int, and a new outer object for an inner class. */
    private static Object create(Class<?> type, int size) throws ReflectiveOperationException {
        Constructor<?> shortest = simplest(List.of(type.getDeclaredConstructors()));
        Object[] arguments = new Object[shortest.getParameterCount()];
        for (int i = 0; i < arguments.length; i++) {
            Class<?> wanted = shortest.getParameterTypes()[i];
            arguments[i] = wanted == int.class ? Integer.valueOf(size) : create(wanted, size);
        }
        return shortest.newInstance(arguments);
    }

    /** Writes any nest of collections and arrays as JSON. A library would double the time that this process takes. */
    private static void write(@Nullable Object value, StringBuilder json) {
        if (value == null || value instanceof Number || value instanceof Boolean) {
            json.append(value);
        } else if (value instanceof Iterable<?> items) {
            json.append('[');
            String comma = "";
            for (Object item : items) {
                write(item, json.append(comma));
                comma = ",";
            }
            json.append(']');
        } else if (value.getClass().isArray()) {
            List<@Nullable Object> items = new ArrayList<>();
            for (int i = 0; i < Array.getLength(value); i++) {
                items.add(Array.get(value, i));
            }
            write(items, json);
        } else {
            String text = value.toString()
                    .replace("\\", "\\\\")
                    .replace("\"", "\\\"")
                    .replace("\n", "\\n")
                    .replace("\r", "");
            json.append('"').append(text.replace('\0', '.')).append('"');
        }
    }
}
