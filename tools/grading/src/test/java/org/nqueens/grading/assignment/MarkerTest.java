package org.nqueens.grading.assignment;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nqueens.engine.Task;
import org.nqueens.judge.CheckResult;
import org.nqueens.judge.findings.Finding;
import org.nqueens.programs.process.Execution;

class MarkerTest {
    @ParameterizedTest
    @CsvSource({
        "PT5S, 50, OUT_OF_TIME, MISSED",
        ", 50, OUT_OF_TIME, FOR_A_PERSON",
        "PT5S, 100, OUT_OF_TIME, FOR_A_PERSON",
        "PT5S, 50, MACHINE_TOO_BUSY, FOR_A_PERSON"
    })
    void aSlowLocalSearchLosesPointsOnlyWhereTimeWasDemanded(
            Duration limit, int size, Execution.Ending ending, Mark.State state) {
        assertThat(stateOf(new Finding.TooSlowToJudge(size, ending), limit, null))
                .isEqualTo(state);
    }

    @ParameterizedTest
    @CsvSource({"0.5, 10, MISSED", "0.5, 9, FOR_A_PERSON", ", 10, FOR_A_PERSON"})
    void tenRunsWithoutASuccessMissASuccessRate(Double rate, int runs, Mark.State state) {
        assertThat(stateOf(new Finding.TooFewRuns(50, runs), null, rate)).isEqualTo(state);
    }

    private static Mark.State stateOf(Finding finding, Duration limit, Double rate) {
        Criterion criterion =
                new Criterion("a", BigDecimal.ONE, Task.FIND, List.of(50), false, null, limit, rate, null);
        return new Mark(criterion, Marker.heldToItsDemands(criterion, CheckResult.of(finding)), List.of(), 0).state();
    }
}
