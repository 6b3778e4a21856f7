package org.nqueens.engine.count;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LongCountWarningTest {

    @ParameterizedTest
    @CsvSource(textBlock = """
            # tasks, threads, seconds, tasks done, warned
            1000000, 2,       1,       0,          false
            1000000, 2,       4,       0,          true
            1000000, 2,       4,       1000,       true
            1000000, 2,       4,       1200,       false
            2000,    1,       4,       0,          true
            2000,    16,      4,       0,          false
            1,       1,       9000,    0,          false
            """)
    void warnsOnceIfEvenTheBestRateNeedsAnHour(long tasks, int threads, double seconds, long done, boolean warned) {
        LongCountWarning warning = new LongCountWarning(tasks, threads);
        assertThat(warning.after(seconds, tasks - done).isPresent()).isEqualTo(warned);
        assertThat(warning.after(seconds, tasks - done)).isEmpty();
    }
}
