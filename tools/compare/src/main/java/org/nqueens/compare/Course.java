package org.nqueens.compare;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.nqueens.api.Puzzle;
import org.nqueens.runner.BadInput;
import org.nqueens.runner.input.PuzzleFile;

/**
 * One puzzle of a race.
 *
 * @param name its file's name; empty for a plain board that was given by its size
 */
public record Course(String name, Puzzle puzzle) {

    public static List<Course> ofSizes(List<Integer> sizes) {
        return sizes.stream().map(size -> new Course("", Puzzle.of(size))).toList();
    }

    /** Reads a puzzle file, or those in a folder, smallest first. A folder's other files are passed over with a note. */
    public static List<Course> in(Path path, Consumer<String> notes) {
        if (!Files.isDirectory(path)) {
            return List.of(read(path));
        }
        List<Course> courses = new ArrayList<>();
        try (Stream<Path> files = Files.list(path)) {
            for (Path file : files.filter(file -> Files.isRegularFile(file)
                            && !file.getFileName().toString().startsWith("."))
                    .sorted()
                    .toList()) {
                try {
                    courses.add(read(file));
                } catch (BadInput e) {
                    notes.accept("left out: " + e.getMessage());
                }
            }
        } catch (IOException e) {
            throw BadInput.cannot("read", path, e);
        }
        if (courses.isEmpty()) {
            throw new BadInput("there is no puzzle in " + path);
        }
        courses.sort(Comparator.comparingInt(Course::size));
        return courses;
    }

    private static Course read(Path file) {
        return new Course(String.valueOf(file.getFileName()), PuzzleFile.read(file));
    }

    int size() {
        return puzzle.size();
    }

    String label() {
        return name.isEmpty() ? "n = " + size() : name;
    }
}
