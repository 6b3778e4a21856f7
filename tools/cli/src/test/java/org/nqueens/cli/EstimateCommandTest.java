package org.nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class EstimateCommandTest {

    @Test
    void reportsLogarithmsAroundTheCount() {
        JsonObject row =
                Result.of("estimate 10 --probes 500 --format json").rows().get(0);
        assertThat(row.keySet()).containsExactly("log10", "low_log10", "high_log10", "probes", "solved");
        assertThat(Math.log10(724))
                .isBetween(
                        row.get("low_log10").getAsDouble(),
                        row.get("high_log10").getAsDouble());
        assertThat(row.get("probes").getAsLong()).isEqualTo(500);
    }

    @Test
    @Tag("full")
    void aTimedRunIsRepeatedByItsNumberOfProbes() {
        String command = "estimate 12 --seed 3 -a random-probing:guided=false --format json ";
        JsonObject timed = Result.of(command + "--time 1s --threads 3").rows().get(0);
        assertThat(Result.of(command + "--threads 1 --probes", timed.get("probes"))
                        .rows())
                .containsExactly(timed);
    }

    @Test
    void aPluginEstimatesThePublishedSizeOfTheTree() {
        String plugin = "../../examples/plugins/RowByRowEstimator.java";
        JsonObject row = Result.of(
                        "estimate 12 --probes 2000 --format json -a row-by-row:placements=true --plugin", plugin)
                .rows()
                .get(0);
        assertThat(Math.log10(856_188))
                .isBetween(
                        row.get("low_log10").getAsDouble(),
                        row.get("high_log10").getAsDouble());
    }

    @Test
    void anEstimatorIsNotTraced() {
        Result.of("trace 6 -a random-probing").isRefused("only estimates");
    }

    @Test
    void tooFewProbesGiveNoInterval() {
        Result result = Result.of("estimate 20 --probes 10 --format csv");
        assertThat(result.out()).containsPattern("\n[0-9.]+,,,10,");
        assertThat(result.err()).contains("effective sample size is too small");
        assertThat(result.code()).isZero();
    }

    @Test
    void findingNoSolutionProvesNothing() {
        Result result = Result.of("estimate 6 --queen 0,0 --probes 100 --format csv");
        assertThat(result.out()).endsWith("\n,,,100,0\n");
        assertThat(result.err()).contains("proves nothing");
        assertThat(result.code()).isEqualTo(3);
    }

    @Test
    void aTimeoutIsNotAFinishedRun() {
        Result result = Result.of("estimate 30 --probes 1000000000 --timeout 50ms --format json");
        assertThat(result.rows()).hasSize(1);
        assertThat(result.err()).contains("timed out");
        assertThat(result.code()).isEqualTo(3);
    }

    @Test
    void refusesWhatCannotBeEstimated() {
        Result.of("estimate 1001").isRefused("0 to 1000");
        Result.of("estimate 8 --probes 0").isRefused("--probes");
        Result.of("estimate 8 -a bitmask").isRefused("cannot estimate");
        Result.of("count 8 -a random-probing").isRefused("only estimate");
    }
}
