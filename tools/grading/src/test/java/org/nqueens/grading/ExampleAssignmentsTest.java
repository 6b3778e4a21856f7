package org.nqueens.grading;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nqueens.api.Solver;
import org.nqueens.engine.Catalog;
import org.nqueens.formats.Text;
import org.nqueens.grading.assignment.Assignment;
import org.nqueens.grading.assignment.Mark;

/** Marks real programs under the assignments in examples/. Only the first test is cheap enough for every build. */
class ExampleAssignmentsTest {
    private static final Path ASSIGNMENTS = Graded.EXAMPLES.resolve("assignments");
    private static final Path ANSWERS = Path.of("src/test/resources/assignments");

    /** Returns the state of each criterion. */
    private static String marks(String name, Path file) {
        boolean hasOwnFile = name.equals("making-it-fast") && file.toString().endsWith(".py");
        Assignment assignment = Assignment.read(
                ASSIGNMENTS.resolve(name).resolve(hasOwnFile ? "assignment-python.toml" : "assignment.toml"));
        return Graded.grades(file, Graded.NOTHING_ASKED, assignment).get(0).marks().stream()
                .map(mark -> Text.id(mark.state()))
                .collect(joining(" "));
    }

    @Tag("full")
    @Test
    void aModelAnswerGetsFullMarks() {
        assertThat(marks("backtracking", ANSWERS.resolve("backtracking/Model.java")))
                .isEqualTo("met met met met");
    }

    /** A run that is too slow is left to a person if the machine was too busy to give it its time. */
    @Tag("full")
    @ParameterizedTest(name = "{0}/{1}")
    @CsvSource(delimiterString = " | ", textBlock = """
            backtracking   | model.py        | met met met met
            backtracking   | BruteForce.java | met met missed met
            making-it-fast | Model.java      | met met met
            making-it-fast | model.py        | met met met
            making-it-fast | table.py        | met missed missed
            making-it-fast | brute_force.py  | met missed (missed|for-a-person)
            local-search   | Model.java      | met met met
            local-search   | model.py        | met met met
            local-search   | table.py        | missed missed missed
            local-search   | brute_force.py  | met met (missed|for-a-person)
            """)
    void onlyModelAnswersGetFullMarks(String name, String file, String states) {
        assertThat(marks(name, ANSWERS.resolve(name).resolve(file))).matches(states);
    }

    @Tag("full")
    @ParameterizedTest(name = "{1}")
    @CsvSource(delimiter = '|', textBlock = """
            backtracking | reject_on_entry.py | met met met met
            backtracking | table.py           | met met missed missed
            local-search | formula.py         | missed missed missed
            local-search | seeded.py          | met met met
            """)
    void aSearchIsToldFromWhatOnlyLooksLikeOne(String name, String file, String states) {
        assertThat(marks(name, Graded.PROGRAMS.resolve(file))).isEqualTo(states);
    }

    @Tag("full")
    @Test
    void aLoopIsSeenToSearchThoughItsPlacementsCannotBeCounted() {
        Assignment assignment = Assignment.read(ASSIGNMENTS.resolve("backtracking/assignment.toml"));
        Grade grade = Graded.grades(Graded.PROGRAMS.resolve("stack.py"), Graded.NOTHING_ASKED, assignment)
                .get(0);
        assertThat(grade.marks().get(2).measures()).containsExactly(new Mark.Statements(Mark.State.FOR_A_PERSON, 8));
    }

    @Tag("full")
    @Test
    void aTableOfEveryBoardDoesNotBacktrack(@TempDir Path folder) throws IOException {
        String table = new Gson()
                .toJson(IntStream.rangeClosed(1, 10)
                        .mapToObj(n -> ((Solver) Catalog.installed().named("bitmask")).solveNQueens(n))
                        .toList());
        Path file = Files.writeString(
                folder.resolve("table.py"), "def solveNQueens(n):\n    return " + table + "[n - 1]\n");
        assertThat(marks("backtracking", file)).isEqualTo("met met missed met");
    }

    /** How a slow starter does on its last criterion depends on the machine. */
    @Tag("full")
    @ParameterizedTest(name = "{0}/{1}")
    @CsvSource(delimiter = '|', textBlock = """
            backtracking   | Solution.java | missed missed missed missed
            backtracking   | solution.py   | missed missed missed missed
            making-it-fast | Solution.java | met missed .*
            making-it-fast | solution.py   | met missed .*
            local-search   | Queens.java   | met missed (?!met).*
            local-search   | queens.py     | met missed (?!met).*
            """)
    void aStarterFileLeavesTheWorkToDo(String name, String file, String states) {
        assertThat(marks(name, ASSIGNMENTS.resolve(name).resolve(file))).matches(states);
    }
}
