package org.nqueens.compare.contestants;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NamedPuzzleTest {

    @Test
    void whatAFolderHoldsBesidesPuzzlesIsNamed(@TempDir Path folder) throws IOException {
        Path puzzle = Files.writeString(folder.resolve("a.txt"), ".Q..\n....\n....\n....\n");
        Files.writeString(folder.resolve("notes.md"), "Some puzzles of mine.\n");
        Files.copy(puzzle, Files.createDirectory(folder.resolve("older")).resolve("b.txt"));
        List<String> notes = new ArrayList<>();

        List<NamedPuzzle> puzzles = NamedPuzzle.of(null, List.of(folder), notes::add);

        assertThat(puzzles).extracting(NamedPuzzle::name).containsExactly(puzzle.toString());
        assertThat(notes)
                .satisfiesExactly(
                        note -> assertThat(note).contains("left out", "notes.md"),
                        note -> assertThat(note).contains("left out", "older"));
    }
}
