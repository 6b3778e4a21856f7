package org.nqueens.check.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One way to put a size to a submission.
 *
 * @param description for the report, as in "n as an argument" or "Solution.solveNQueens(n)"
 * @param isFunction whether a harness calls it, for any number of sizes in one process, and marks each reply
 * @param command the command line for a size; for a function, further sizes may be added to its end
 * @param input its stdin, with {@code {n}} for the size
 * @param javaMethod where the function is, if it is Java
 */
public record Program(
        String description,
        boolean isFunction,
        IntFunction<List<String>> command,
        String input,
        @Nullable JavaMethod javaMethod) {

    /** A method that takes n, in a jar or a folder of classes. */
    public record JavaMethod(Path classes, String className, String name) {}

    /** A harness prints this, then the JSON of the value, on a line of its own after each call. */
    static final String MARK = "@@nqueens-returned ";

    private static final Pattern RETURN = Pattern.compile("\n" + MARK + "(.*)\r?\n");
    private static final Pattern COLOUR = Pattern.compile("\u001B\\[[0-9;?]*[a-zA-Z]");

    static Program function(String description, List<String> harness, @Nullable JavaMethod javaMethod) {
        return new Program(description, true, size -> with(harness, size), "", javaMethod);
    }

    static List<String> with(List<String> command, Object... more) {
        return Stream.concat(command.stream(), Stream.of(more).map(String::valueOf))
                .toList();
    }

    public Reply ask(Sandbox sandbox, int size) throws IOException {
        return askInOneProcess(sandbox, List.of(size)).get(0);
    }

    /** Returns a reply for each size, up to and including the first call that did not return. */
    public List<Reply> askInOneProcess(Sandbox sandbox, List<Integer> sizes) throws IOException {
        List<String> line =
                with(command.apply(sizes.get(0)), sizes.subList(1, sizes.size()).toArray());
        Execution execution =
                sandbox.run(line, input.replace("{n}", sizes.get(0).toString()));
        String out = COLOUR.matcher(execution.out()).replaceAll("");
        Execution clean = new Execution(Execution.Ending.EXITED, 0, "", "", execution.seconds());
        List<Reply> replies = new ArrayList<>();
        int from = 0;
        for (Matcher mark = RETURN.matcher(out);
                isFunction && replies.size() < sizes.size() && mark.find();
                from = mark.end()) {
            replies.add(new Reply(sizes.get(replies.size()), out.substring(from, mark.start()), mark.group(1), clean));
        }
        if (replies.size() < sizes.size()) {
            replies.add(new Reply(sizes.get(replies.size()), out.substring(from), null, execution));
        }
        return replies;
    }
}
