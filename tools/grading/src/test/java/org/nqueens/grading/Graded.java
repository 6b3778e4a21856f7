package org.nqueens.grading;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.nqueens.grading.assignment.Assignment;
import org.nqueens.judge.Requirements;

/** Grades real programs, in child processes. */
final class Graded {
    static final Path EXAMPLES = Path.of("../../examples");
    static final Path PROGRAMS = Path.of("../judge/src/test/resources/programs/classes");
    static final Requirements NOTHING_ASKED = new Requirements(null, null, Duration.ofSeconds(10), null, null);

    private Graded() {}

    static List<Grade> grades(Path path, Requirements requirements, Assignment assignment) {
        List<Grade> grades = new ArrayList<>();
        try (Grader grader = new Grader(List.of(path), false, true, List.of(), null)) {
            grader.run(requirements, assignment, () -> false, line -> {}, grades::add);
        }
        return grades;
    }
}
