package org.nqueens.compare.experiment;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.gson.Gson;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Puzzle;
import org.nqueens.engine.Catalog;
import org.nqueens.programs.java.JavaJob;
import org.nqueens.programs.java.Plugins;

/**
 * Makes runs in a child, as a {@link PluginProcess} asks for them: a {@link Turn} comes as a line of JSON, and its result
 * goes back as one. It ends when its parent has gone.
 *
 * @param port of the parent, on the loopback interface
 * @param algorithms by the index of their contestant
 */
record PluginJob(int port, Map<Integer, PluginJob.Named> algorithms, Design design) implements JavaJob<Boolean> {

    static final Gson JSON = new Gson();

    /** An algorithm with its settings, and where its classes are; nowhere, if it is built in. */
    record Named(String classes, String name) {}

    @Override
    public Boolean call() throws IOException {
        System.setErr(System.out); // which is thrown away, so that debugging output never adds up to the limit
        Map<String, Catalog> catalogs = new HashMap<>(Map.of("", Catalog.installed()));
        Map<Integer, Algorithm> loaded = new HashMap<>();
        algorithms.forEach((index, named) -> {
            Catalog catalog =
                    catalogs.computeIfAbsent(named.classes, classes -> Catalog.of(Plugins.load(Path.of(classes))));
            loaded.put(index, AlgorithmRunner.load(catalog, named.name));
        });
        Function<Turn, Puzzle> puzzles = design.puzzles();
        try (Socket parent = new Socket(InetAddress.getLoopbackAddress(), port)) {
            BufferedReader turns = linesFrom(parent);
            for (String line = turns.readLine(); line != null; line = turns.readLine()) {
                Turn turn = JSON.fromJson(line, Turn.class);
                AlgorithmRunner runner = new AlgorithmRunner(
                        requireNonNull(loaded.get(turn.contestant())), design.task(), turn.timeout(), () -> false);
                send(runner.run(puzzles.apply(turn), turn.seed()), parent);
            }
        }
        return true;
    }

    static BufferedReader linesFrom(Socket socket) throws IOException {
        return new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
    }

    static void send(Object message, Socket socket) throws IOException {
        socket.getOutputStream().write((JSON.toJson(message) + "\n").getBytes(UTF_8));
    }
}
