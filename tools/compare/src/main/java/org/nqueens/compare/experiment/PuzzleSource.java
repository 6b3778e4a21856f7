package org.nqueens.compare.experiment;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Puzzle;
import org.nqueens.compare.contestants.NamedPuzzle;
import org.nqueens.engine.generate.Generator;
import org.nqueens.engine.settings.Spec;
import org.nqueens.formats.puzzles.PuzzleFile;

/**
 * Where the puzzles of some runs come from: a size, a file or a generator. It is plain data, so it can go to a child.
 *
 * @param text the puzzle as {@link PuzzleFile#text} writes it; null if a generator makes one for each seed
 * @param runs how many each contestant gets
 */
public record PuzzleSource(PuzzleName name, @Nullable String text, int runs) {

    private static final int USUAL_RUNS = 100;

    /** Gathers the sources that the user named. With none, they are those of {@code compare}. */
    public static List<PuzzleSource> all(
            @Nullable String sizes,
            List<Path> paths,
            List<String> generators,
            @Nullable Integer runs,
            Consumer<String> notes) {
        List<NamedPuzzle> fixed = sizes == null && paths.isEmpty() && !generators.isEmpty()
                ? List.of()
                : NamedPuzzle.of(sizes, paths, notes);
        List<PuzzleSource> sources = new ArrayList<>();
        for (NamedPuzzle named : fixed) {
            sources.add(new PuzzleSource(
                    new PuzzleName(named.name(), named.size(), false),
                    PuzzleFile.text(named.puzzle()),
                    requireNonNullElse(runs, named.name().isEmpty() ? USUAL_RUNS : 1)));
        }
        generators.stream()
                .flatMap(generator -> Spec.sweep(generator).stream())
                .distinct()
                .forEach(spec -> sources.add(new PuzzleSource(
                        new PuzzleName(spec.toString(), new Generator(spec).size(), true),
                        null,
                        requireNonNullElse(runs, USUAL_RUNS))));
        return sources;
    }

    /** Returns the puzzle of each seed. */
    IntFunction<Puzzle> open() {
        if (text == null) {
            return new Generator(name.spec())::puzzle;
        }
        Puzzle puzzle = PuzzleFile.parse(text);
        return seed -> puzzle;
    }
}
