package org.nqueens.compare.contestants;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Puzzle;
import org.nqueens.formats.BadInput;
import org.nqueens.formats.Sizes;
import org.nqueens.formats.puzzles.PuzzleFile;

/**
 * One puzzle of a race.
 *
 * @param name its file's path; empty for a plain board that was given by its size
 */
public record NamedPuzzle(String name, Puzzle puzzle) {

    /** Gathers the puzzles of a race. With no sizes and no files, they are the plain boards from 8 to 10. */
    public static List<NamedPuzzle> of(@Nullable String sizes, List<Path> paths, Consumer<String> notes) {
        Stream<Integer> plain = sizes == null && !paths.isEmpty()
                ? Stream.empty()
                : Sizes.parse(requireNonNullElse(sizes, "8..10")).stream();
        return Stream.concat(
                        plain.map(size -> new NamedPuzzle("", Puzzle.of(size))),
                        paths.stream().flatMap(path -> in(path, notes).stream()))
                .distinct()
                .toList();
    }

    /** Reads a puzzle file, or those in a folder, smallest first. All else in the folder is passed over with a note. */
    private static List<NamedPuzzle> in(Path path, Consumer<String> notes) {
        if (!Files.isDirectory(path)) {
            return List.of(read(path, notes));
        }
        List<NamedPuzzle> puzzles = new ArrayList<>();
        try (Stream<Path> files = Files.list(path)) {
            for (Path file : files.filter(file -> !file.getFileName().toString().startsWith("."))
                    .sorted()
                    .toList()) {
                if (!Files.isRegularFile(file)) {
                    notes.accept("left out: " + file + " is not a file");
                    continue;
                }
                try {
                    puzzles.add(read(file, notes));
                } catch (BadInput e) {
                    notes.accept("left out: " + e.getMessage());
                }
            }
        } catch (IOException e) {
            throw BadInput.cannot("read", path, e);
        }
        if (puzzles.isEmpty()) {
            throw new BadInput("there is no puzzle in " + path);
        }
        puzzles.sort(Comparator.comparingInt(NamedPuzzle::size));
        return puzzles;
    }

    private static NamedPuzzle read(Path file, Consumer<String> notes) {
        return new NamedPuzzle(file.toString(), PuzzleFile.read(file, notes));
    }

    /** Names each puzzle by its file's name alone, unless another has the same one. */
    public static List<NamedPuzzle> withShortNames(List<NamedPuzzle> puzzles) {
        Map<String, Long> uses = puzzles.stream().collect(groupingBy(NamedPuzzle::fileName, counting()));
        return puzzles.stream()
                .map(each -> uses.getOrDefault(each.fileName(), 0L) > 1
                        ? each
                        : new NamedPuzzle(each.fileName(), each.puzzle))
                .toList();
    }

    private String fileName() {
        return new File(name).getName();
    }

    public int size() {
        return puzzle.size();
    }

    public String label() {
        return name.isEmpty() ? "n = " + size() : name;
    }

    public boolean isPlain() {
        return puzzle.isPlain();
    }
}
