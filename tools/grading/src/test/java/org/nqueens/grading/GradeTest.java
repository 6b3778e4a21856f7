package org.nqueens.grading;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.nqueens.engine.Task;
import org.nqueens.grading.assignment.Criterion;
import org.nqueens.grading.assignment.Mark;
import org.nqueens.judge.CheckResult;
import org.nqueens.judge.findings.Finding;
import org.nqueens.programs.Submission;

class GradeTest {
    private static Mark mark(int size, CheckResult answers) {
        return new Mark(
                new Criterion(
                        "Right",
                        BigDecimal.ONE,
                        Task.COUNT,
                        List.of(size),
                        false,
                        null,
                        Duration.ofSeconds(5),
                        null,
                        null),
                answers,
                List.of(),
                0);
    }

    @Test
    void theSizesOfAGradeIncludeTheOneThatFails() {
        Grade grade = Grade.of(
                new Submission("p", Path.of("p.py")),
                List.of(
                        mark(8, new CheckResult(null, List.of(8), null, null, List.of())),
                        mark(1, CheckResult.of(new Finding.WrongCount(1, 0L, 1, "")))));

        assertThat(grade.result().sizes()).containsExactly(1, 8);
    }
}
