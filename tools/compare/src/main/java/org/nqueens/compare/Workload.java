package org.nqueens.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Square;
import org.nqueens.check.run.Execution;
import org.nqueens.check.run.Sandbox;
import org.nqueens.runner.Catalog;
import org.nqueens.runner.Question;
import org.nqueens.runner.Text;
import org.nqueens.runner.plugins.Javac;
import org.nqueens.runner.plugins.Plugins;

/**
 * A job for a child JVM, passed to it as a JSON file.
 *
 * @param classes a plug-in's or a submission's classes; empty for a built-in algorithm
 * @param name the algorithm, or the class of {@code method}
 * @param method a submission's method; empty for an algorithm
 */
record Workload(
        String classes,
        String name,
        String method,
        Question task,
        int size,
        List<Square> queens,
        List<Square> blocked,
        int threads,
        int seeds) {

    static final String MARK = "@@nqueens-result ";

    static Workload of(String classes, String name, String method, Question task, Puzzle puzzle, int threads) {
        return new Workload(
                classes, name, method, task, puzzle.size(), puzzle.fixedQueens(), puzzle.blockedSquares(), threads, 1);
    }

    static Workload read(String file) throws IOException {
        return new Gson().fromJson(Files.readString(Path.of(file)), Workload.class);
    }

    Workload withSeeds(int count) {
        return new Workload(classes, name, method, task, size, queens, blocked, threads, count);
    }

    Puzzle puzzle() {
        return Puzzle.of(size).withQueens(queens).withBlocked(blocked);
    }

    Algorithm algorithm() {
        return Catalog.installed()
                .with(classes.isEmpty() ? List.of() : Plugins.load(Path.of(classes)))
                .named(name);
    }

    /** Runs a main class on this workload in a child JVM, and returns what it passed to {@link #reply}. */
    <T> T runIn(Sandbox sandbox, Class<?> main, long argument, Class<T> resultType)
            throws IOException, Contestant.Dropout {
        Path file = Files.writeString(sandbox.folder().resolve(".workload.json"), new Gson().toJson(this));
        List<String> command = new ArrayList<>(Sandbox.java(Javac.ownClassPath()));
        command.addAll(List.of(main.getName(), file.toString(), Long.toString(argument)));
        Execution run = sandbox.run(command, "");
        int mark = run.out().lastIndexOf(MARK);
        if (run.ending() == Execution.Ending.OUT_OF_TIME) {
            throw new Contestant.Dropout(Status.TIMED_OUT, "it did not finish in time");
        }
        if (mark < 0) {
            String error = run.err()
                    .lines()
                    .filter(line -> line.matches(".*(Exception|Error).*"))
                    .findFirst()
                    .orElse("it exited, or ran out of memory");
            throw new Contestant.Dropout(
                    Status.CRASHED, Text.shorten(error.replaceFirst("Exception in thread \".*?\" ", ""), 200));
        }
        return new Gson().fromJson(run.out().substring(mark + MARK.length()), resultType);
    }

    /** Keeps a contestant's debugging output from filling the child's. */
    static void silence() {
        System.setOut(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
    }

    /** Ends the child with its result. */
    static void reply(Object result) {
        new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8)
                .println(MARK + new Gson().toJson(result));
        System.exit(0);
    }
}
