package org.nqueens.programs.java;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.nqueens.programs.process.ChildProcess;

/**
 * What instrumented classes call to show their variables. In a child, it sends them back as one line for each call of
 * a recursive method, or for each line run. It is copied beside a submission's classes, so it uses nothing but the JDK.
 */
public final class Probe {
    private static final int MOST_ITEMS = 150;
    private static final Pattern LIBRARY = Pattern.compile("(java|jdk|sun|io\\.vavr|org\\.nqueens\\.api)\\.");
    private static final Map<String, String> SENT = new HashMap<>(); // only what has changed is sent again
    private static final List<String> PAIRS = List.of("Point", "Square");
    private static final Map<String, String[]> NAMES = new ConcurrentHashMap<>();
    private static final Map<String, Boolean> IS_OWN = new ConcurrentHashMap<>();
    private static final ThreadLocal<BiConsumer<String, Map<String, @Nullable Object>>> LISTENER = new ThreadLocal<>();
    private static final long LINES_AFTER =
            Long.parseLong(System.getenv().getOrDefault(ChildProcess.LINES_AFTER, "-1"));
    private static boolean isLooking; // looking at a collection may run its author's code
    private static @Nullable OutputStream replies;
    private static @Nullable Thread searcher;
    private static long calls;
    private static long lines;

    static @Nullable Object lastArray;
    static int lastIndex;

    private Probe() {}

    static void listen(@Nullable BiConsumer<String, Map<String, @Nullable Object>> listener) {
        LISTENER.set(listener);
    }

    public static void read(Object array, int index) {
        lastArray = array;
        lastIndex = index;
    }

    /** An algorithm is about to report a step, at a place such as {@code Mine.java:12}. */
    public static void step(String place, String names, @Nullable Object[] values) {
        if (LISTENER.get() != null) {
            LISTENER.get().accept(place, variables(names, values));
        }
        lastArray = null;
    }

    /** A submission has reached a line. */
    public static void line() throws IOException {
        if (Long.bitCount(++lines) == 1) {
            send("\"\",0,\"\"," + lines + ",{}");
        }
    }

    /** A submission is about to run a line. */
    public static synchronized void reached(String method, String names, @Nullable Object[] values) throws IOException {
        if (calls >= LINES_AFTER && !isLooking) {
            List<StackWalker.StackFrame> frames = frames();
            String variables = shown(null, variables(names, values), frames.get(0));
            send(quoted(method) + "," + depth(frames) + "," + place(frames.get(0)) + "," + variables + ","
                    + level(frames));
            if (++lines == ChildProcess.MOST_LINES) {
                Runtime.getRuntime().halt(0);
            }
        }
    }

    /** A method of a submission is about to return a Boolean. */
    public static synchronized void returned(boolean result, String parameters) throws IOException {
        if (calls >= LINES_AFTER && !isLooking) {
            List<StackWalker.StackFrame> frames = frames();
            send(quoted(frames.get(0).getMethodName()) + "," + level(frames) + ",\"" + result + "\","
                    + quoted(parameters));
        }
    }

    /** A recursive method of a submission has been entered. Only the first thread to do so is followed. */
    public static synchronized void entered(String method, String names, @Nullable Object[] values) throws IOException {
        if (isLooking) {
            return;
        }
        searcher = searcher == null ? Thread.currentThread() : searcher;
        if (LINES_AFTER < 0) {
            List<StackWalker.StackFrame> frames = frames();
            long depth = depth(frames);
            String changed = shown(method, variables(names, values), frames.get(0));
            String function = Thread.currentThread().equals(searcher) ? method : "*";
            send(quoted(function) + "," + depth + "," + place(frames.get(depth == 0 ? 0 : 1)) + "," + changed);
        }
        if (++calls >= Long.parseLong(System.getenv(ChildProcess.MOST_CALLS))) {
            Runtime.getRuntime().halt(0);
        }
    }

    private static List<StackWalker.StackFrame> frames() {
        return StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
                .walk(stack -> stack.dropWhile(frame -> frame.getDeclaringClass() == Probe.class)
                        .limit(400)
                        .toList());
    }

    /** Counts the calls of the innermost method that have not returned, less its own. */
    private static long depth(List<StackWalker.StackFrame> frames) {
        return frames.stream()
                .skip(1)
                .filter(frame -> frame.getMethodName().equals(frames.get(0).getMethodName())
                        && frame.getDescriptor().equals(frames.get(0).getDescriptor()))
                .count();
    }

    private static long level(List<StackWalker.StackFrame> frames) {
        return frames.stream().filter(frame -> isOwn(frame.getDeclaringClass())).count();
    }

    private static String place(StackWalker.StackFrame frame) {
        return quoted(String.valueOf(frame.getFileName())) + "," + frame.getLineNumber();
    }

    /** Writes variables and static fields as JSON: all of them, or those that have changed since a method's last call. */
    private static String shown(
            @Nullable String method, Map<String, @Nullable Object> variables, StackWalker.StackFrame frame) {
        isLooking = true;
        addFields("", null, frame.getDeclaringClass().getNestHost(), variables);
        addFields("", null, frame.getDeclaringClass(), variables);
        StringJoiner shown = new StringJoiner(",", "{", "}");
        variables.forEach((name, value) -> {
            String json = requireNonNullElse(json(value, method == null ? 3 : 2), "null");
            if (method == null || !json.equals(SENT.put(method + " " + name, json))) {
                shown.add("\"" + name + "\":" + json);
            }
        });
        isLooking = false;
        return shown.toString();
    }

    private static synchronized void send(String fields) throws IOException {
        replies = replies == null ? new FileOutputStream(System.getenv(ChildProcess.REPLIES), true) : replies;
        replies.write(("{\"call\":[" + fields + "]}\n").getBytes(UTF_8));
    }

    /** Names the values, and the fields of those that are the author's own objects. */
    private static Map<String, @Nullable Object> variables(String names, @Nullable Object[] values) {
        Map<String, @Nullable Object> variables = new LinkedHashMap<>();
        String[] each = NAMES.computeIfAbsent(names, unsplit -> unsplit.split(",", -1));
        // "this" goes last, so that a parameter keeps its name and a field that it hides does not.
        int first = each[0].equals("this") ? 1 : 0;
        for (int i = 0; i < values.length; i++) {
            add(each[(i + first) % values.length], values[(i + first) % values.length], variables);
        }
        return variables;
    }

    private static void add(String name, @Nullable Object value, Map<String, @Nullable Object> variables) {
        if (value == null || !isOwn(value.getClass())) {
            variables.putIfAbsent(name, value);
        } else if (name.chars().filter(sign -> sign == '.').count() < 2) {
            addFields(name.startsWith("this") ? "" : name + ".", value, value.getClass(), variables);
        }
    }

    private static boolean isOwn(Class<?> type) {
        return type.getClassLoader() != null
                && !type.isArray()
                && !type.isEnum()
                && !type.isSynthetic()
                && IS_OWN.computeIfAbsent(
                        type.getName(), name -> !LIBRARY.matcher(name).lookingAt());
    }

    /** Adds an object's fields, or with no object, the static fields of the class. */
    private static void addFields(
            String prefix, @Nullable Object owner, Class<?> type, Map<String, @Nullable Object> variables) {
        for (Class<?> level = type; level != null && (isOwn(level) || level == type); level = level.getSuperclass()) {
            for (Field field : level.getDeclaredFields()) {
                try {
                    if (Modifier.isStatic(field.getModifiers()) == (owner == null)
                            && !field.getName().startsWith("$")
                            && field.trySetAccessible()) {
                        Object value = field.get(owner);
                        // An object's own kind would lead on for ever, as a node's parent does.
                        if (owner == null || value == null || value.getClass() != type) {
                            add(
                                    prefix.isEmpty() && field.getName().startsWith("this$")
                                            ? "this"
                                            : prefix + field.getName().replace("val$", ""),
                                    value,
                                    variables);
                        }
                    }
                } catch (IllegalAccessException e) {
                    throw new IllegalStateException(e);
                }
            }
        }
    }

    /** Writes a value as JSON; null if it is too large or too deep to be a board or a part of one. */
    static @Nullable String json(@Nullable Object value, int depth) {
        if (value == null
                || value instanceof Boolean
                || value instanceof Integer
                || value instanceof Long
                || value instanceof Short
                || value instanceof Byte) {
            return String.valueOf(value);
        } else if (value instanceof CharSequence
                || value instanceof Character
                || value instanceof Number
                || value instanceof Enum) {
            return value.toString().length() > 400 ? null : quoted(value.toString());
        }
        List<@Nullable Object> items = depth == 0 ? null : items(value);
        if (items == null || items.size() > MOST_ITEMS) {
            return null;
        }
        StringJoiner list = new StringJoiner(",", "[", "]");
        for (Object item : items) {
            String json = json(item, depth - 1);
            if (json == null || list.add(json).length() > 8000) {
                return null;
            }
        }
        return list.toString();
    }

    /** Runs for every string of every call, so it uses no regular expression. */
    private static String quoted(String text) {
        char[] quoted = new char[text.length() + 2];
        for (int i = 0; i < text.length(); i++) {
            char sign = text.charAt(i);
            quoted[i + 1] = Character.isISOControl(sign) || sign == '"' || sign == '\\' ? ' ' : sign;
        }
        quoted[0] = '"';
        quoted[quoted.length - 1] = '"';
        return new String(quoted);
    }

    private static @Nullable List<@Nullable Object> items(Object value) {
        List<@Nullable Object> items = new ArrayList<>();
        if (value.getClass().isArray()) {
            for (int i = 0; i < Math.min(MOST_ITEMS + 1, Array.getLength(value)); i++) {
                items.add(Array.get(value, i));
            }
        } else if (value instanceof Map<?, ?> map) {
            return items(map.entrySet());
        } else if (value instanceof Map.Entry<?, ?> entry) {
            Collections.addAll(items, entry.getKey(), entry.getValue());
        } else if (value instanceof BitSet bits) {
            bits.stream().forEach(items::add);
        } else if (value instanceof Collection
                || (value instanceof Iterable && value.getClass().getName().contains("List"))) { // but no lazy stream
            for (Iterator<?> each = ((Iterable<?>) value).iterator(); each.hasNext() && items.size() <= MOST_ITEMS; ) {
                items.add(each.next());
            }
        } else if (isOwn(value.getClass()) || PAIRS.contains(value.getClass().getSimpleName())) {
            Map<String, @Nullable Object> fields = new LinkedHashMap<>();
            addFields("", value, value.getClass(), fields);
            fields.values().stream()
                    .filter(field -> field instanceof Integer || field instanceof Boolean)
                    .limit(2)
                    .forEach(items::add);
        } else {
            return null;
        }
        return items;
    }
}
