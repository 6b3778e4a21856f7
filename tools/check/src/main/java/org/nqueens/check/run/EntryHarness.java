package org.nqueens.check.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The main class of a child process that calls a submission's method: {@code CLASS METHOD SIZE...}. */
public final class EntryHarness {

    private EntryHarness() {}

    public static void main(String[] args) throws ReflectiveOperationException {
        PrintStream out =
                new PrintStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)), false, UTF_8);
        Method method = find(Class.forName(args[0], false, EntryHarness.class.getClassLoader()), args[1]);
        for (int i = 2; i < args.length; i++) {
            try {
                StringBuilder json = new StringBuilder();
                write(call(method, Integer.parseInt(args[i])), json);
                System.out.flush();
                out.append('\n').append(Program.MARK).append(json).append('\n').flush();
            } catch (InvocationTargetException e) {
                requireNonNullElse(e.getCause(), e).printStackTrace(System.err);
                System.exit(1);
            }
        }
        System.exit(0); // even if it left threads running
    }

    static boolean takesSize(Method method) {
        return method.getParameterCount() == 1
                && (method.getParameterTypes()[0] == int.class || method.getParameterTypes()[0] == Integer.class);
    }

    public static Method find(Class<?> type, String name) throws NoSuchMethodException {
        for (Method method : type.getDeclaredMethods()) {
            if (method.getName().equals(name) && takesSize(method) && !method.isSynthetic()) {
                method.setAccessible(true);
                return method;
            }
        }
        throw new NoSuchMethodException(name);
    }

    /** Calls the method on a new object, since results are often kept in a field. */
    public static @Nullable Object call(Method method, int size) throws ReflectiveOperationException {
        return method.invoke(
                Modifier.isStatic(method.getModifiers()) ? null : create(method.getDeclaringClass(), size), size);
    }

    /** Uses the shortest constructor, giving it the size for an int, and a new outer object for an inner class. */
    private static Object create(Class<?> type, int size) throws ReflectiveOperationException {
        Constructor<?> shortest = type.getDeclaredConstructors()[0];
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            shortest = constructor.getParameterCount() < shortest.getParameterCount() ? constructor : shortest;
        }
        Object[] arguments = new Object[shortest.getParameterCount()];
        for (int i = 0; i < arguments.length; i++) {
            Class<?> wanted = shortest.getParameterTypes()[i];
            arguments[i] = wanted == int.class ? Integer.valueOf(size) : create(wanted, size);
        }
        shortest.setAccessible(true);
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
            write(
                    IntStream.range(0, Array.getLength(value))
                            .mapToObj(i -> Array.get(value, i))
                            .toList(),
                    json);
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
