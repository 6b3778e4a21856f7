package org.nqueens.judge;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.nqueens.judge.findings.Finding;
import org.nqueens.judge.wording.Wording;
import org.nqueens.programs.process.Execution;

/** The sentences of the judge. No other test reads them. */
class WordingTest {
    private static Wording of(Finding finding) {
        return Wording.of(finding, Duration.ofSeconds(10));
    }

    @Test
    void outputIsIntroducedOnlyIfThereIsSome() {
        assertThat(of(new Finding.ForAPerson(4, Finding.Doubt.UNREAD_LINES, "a crown"))
                        .summary())
                .endsWith("It printed");
        assertThat(of(new Finding.ForAPerson(4, Finding.Doubt.UNREAD_LINES, " \n"))
                        .summary())
                .endsWith("A person should look at it");
    }

    @Test
    void moreTimeIsSuggestedOnlyIfItCouldHelp() {
        assertThat(of(new Finding.TooSlowToJudge(16, Execution.Ending.OUT_OF_TIME))
                        .advice())
                .contains("--timeout");
        assertThat(of(new Finding.TooSlowToJudge(16, Execution.Ending.TOO_MUCH_OUTPUT))
                        .advice())
                .isEmpty();
    }

    @Test
    void aSizeIsNamedOnlyIfItIsKnown() {
        assertThat(Wording.sentence(new Finding.Crashed(0, null, 3))).isEqualTo("It exited with code 3");
        assertThat(Wording.sentence(new Finding.WrongCount(8, 91L, 92, "")))
                .isEqualTo("At n = 8, it counted 91, but the number of solutions is 92");
    }
}
