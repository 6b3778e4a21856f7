package org.nqueens.runner.plugins;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.nqueens.runner.Text;
import org.nqueens.runner.Unfinished;

/** A temporary folder that is deleted, with all that is in it, when it is closed or at the latest when Java exits. */
public final class Scratch implements AutoCloseable {

    private final Path root;

    public Scratch() {
        try {
            root = Files.createTempDirectory("nqueens-").toRealPath();
        } catch (IOException e) {
            throw new Unfinished("cannot make a temporary folder: " + Text.reason(e), e);
        }
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
    }

    public Path newFolder() throws IOException {
        return Files.createTempDirectory(root, "");
    }

    @Override
    public void close() {
        delete(root);
    }

    /** Deletes what it can, without following links. */
    public static void delete(Path path) {
        if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
            path.toFile().setReadable(true);
            path.toFile().setWritable(true);
            path.toFile().setExecutable(true);
            try (Stream<Path> children = Files.list(path)) {
                children.forEach(Scratch::delete);
            } catch (IOException | UncheckedIOException e) {
                // It has gone already, or cannot be removed by us.
            }
        }
        try {
            Files.deleteIfExists(path);
        } catch (IOException e) {
            // Likewise.
        }
    }
}
