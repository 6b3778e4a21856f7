package org.nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nqueens.compare.contestants.Status;
import org.nqueens.engine.steps.Recording;
import org.nqueens.engine.steps.Step;
import org.nqueens.formats.Text;
import org.nqueens.judge.findings.Verdict;

/**
 * What release ac4f48f offered to programs, as docs/compatibility.md promises. These lists may grow at their ends, and
 * no more.
 */
class CompatibilityTest {
    private static final String PUZZLE = " --queen= --block=";
    private static final String ALGORITHM = " -a= --algorithm= --timeout= -v --verbose --plugin=";
    private static final String OUTPUT = " -o= --output=";
    private static final String SUBMISSIONS = " --run= --entry= --stdin= --single --task= --sizes= --timeout=";

    @TempDir
    Path folder;

    /** A flag that takes a value ends in an equals sign. */
    static Stream<Arguments> flags() {
        return Stream.of(
                arguments("solve", "--format= --limit= --unique" + PUZZLE + ALGORITHM + OUTPUT),
                arguments("count", "--threads= --unique --checkpoint=" + PUZZLE + ALGORITHM + OUTPUT),
                arguments("find", "--format= --seed=" + PUZZLE + ALGORITHM + OUTPUT),
                arguments("estimate", "--format= --probes= --time= --seed= --threads=" + PUZZLE + ALGORITHM + OUTPUT),
                arguments("validate", "--puzzle= --complete" + ALGORITHM),
                arguments("check", "--format= --feedback= --assignment=" + SUBMISSIONS + OUTPUT),
                arguments("compare", "--format= --plugin= --puzzle= --threads=" + SUBMISSIONS + OUTPUT),
                arguments(
                        "trace",
                        "--format= -a= --algorithm= --plugin= --timeout= --limit= --steps= --seed= --entry= --stdin= --board="
                                + PUZZLE + OUTPUT),
                arguments("list", "--format= --plugin=" + OUTPUT),
                arguments("completion", "-h --help --debug"),
                arguments(
                        "experiment",
                        "--format= --plugin= --puzzle= --threads= --runs= --seed= --generate= --from=" + SUBMISSIONS
                                + OUTPUT),
                arguments("generate", "--seed=" + OUTPUT));
    }

    @ParameterizedTest
    @MethodSource("flags")
    void aCommandKeepsItsFlags(String command, String flags) {
        Stream<String> offered = new Main()
                .commandLine(command).getSubcommands().get(command).getCommandSpec().options().stream()
                        .flatMap(option -> Stream.of(option.names())
                                .map(name -> name + (option.arity().max() > 0 ? "=" : "")));
        assertThat(offered).contains(flags.split(" ", -1)).contains("-h", "--help", "--debug");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            solve 4                           | 0 | grid json columns svg
            find 4                            | 0 | grid json columns svg
            list                              | 0 | table json csv markdown
            estimate 8 --probes 99             | 0 | table json csv markdown
            trace 4                           | 0 | log json html
            check pom.xml                     | 3 | table json csv markdown gradescope junit
            compare construction --task count | 3 | table json csv markdown html
            experiment bitmask --runs 1       | 0 | table json csv markdown html
            """)
    void aCommandKeepsItsFormats(String line, int code, String formats) {
        assertThat(formats.split(" ", -1)).allSatisfy(format -> {
            Result result = Result.of(line + " --format", format);
            assertThat(result.out()).isNotEmpty();
            assertThat(result.code()).isEqualTo(code);
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            list                             | true  | name,answers,max_size,constraints,summary,settings
            check pom.xml                    | true  | name,verdict,task,sizes,failing_size,reason,cause,evidence,method,notes,reproduce,score,max_score,points_to_review,criteria,student_id
            compare construction --task count | true | algorithm,size,puzzle,task,status,seconds,error_seconds,ratio,tie,growth,placements,squares_tested,moves,seconds_per_placement,allocated_bytes,method,startup_seconds,seeds,threads,note,complete,jvm,processor,version,noisy,forks,timeout_seconds,upper_bound
            estimate 8 --probes 99            | true  | log10,low_log10,high_log10,probes,solved
            trace 4                          | false | algorithm,step,event,depth,row,column,attacker_row,attacker_column,columns,ending,mistake,lines,why
            experiment bitmask --runs 1      | true  | algorithm,size,puzzle,seed,outcome,placements,moves,seconds,task,solutions,generated,timeout_seconds,note,complete,version,jvm,processor,file,sha256
            """)
    void aReportKeepsItsKeysAndNewOnesGoLast(String line, boolean hasCsv, String keys) {
        assertThat(Result.of(line + " --format json").rows())
                .isNotEmpty()
                .allSatisfy(row -> assertThat(List.copyOf(row.keySet())).startsWith(keys.split(",", -1)));
        if (hasCsv) {
            assertThat(Result.of(line + " --format csv").out()).matches("(?s)" + keys + "[,\n].*");
        }
    }

    @Test
    void theFailingSizeIsThatOfTheReason() {
        Installed.require("python3");
        assertThat(Result.of("check ../judge/src/test/resources/programs/stores-the-working-list.py --format csv")
                        .out())
                .contains(",wrong,solve,1..9,4,it gave 0 boards where there are 2");
    }

    @Test
    void theNamesInReportsStay() {
        assertThat(Result.of("list --format json").rows())
                .map(row -> row.get("name").getAsString())
                .contains(
                        "backtracking-arrays",
                        "backtracking-validity-scan",
                        "bitmask",
                        "functional",
                        "meet-in-the-middle",
                        "fewest-options",
                        "dancing-links",
                        "constraint",
                        "sat",
                        "min-conflicts",
                        "construction",
                        "hill-climbing",
                        "simulated-annealing",
                        "genetic",
                        "colour-split",
                        "random-probing");
        assertThat(Stream.of(Verdict.values()).map(Text::id))
                .contains("pass", "wrong", "did-not-compile", "crashed", "timed-out", "unreadable-output", "skipped");
        assertThat(Stream.of(Status.values()).map(Text::id))
                .contains(
                        "ok",
                        "wrong",
                        "crashed",
                        "refused",
                        "timed-out",
                        "gave-up",
                        "unverified",
                        "not-tried",
                        "solved",
                        "no-solution");
        assertThat(Stream.of(Step.Kind.values()).map(Text::id))
                .contains("placed", "rejected", "moved", "found", "replaced");
        assertThat(Stream.of(Recording.Ending.values()).map(Text::id))
                .contains("complete", "limit-reached", "gave-up", "steps-cut", "crashed", "timed-out");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "hill-climbing:sideways=9,restarts=1",
                "simulated-annealing:temperature=2,cooling=0.9",
                "genetic:population=9,generations=9,mutation=0.5,tournament=2",
                "bitmask --generate completion:n=6,queens=1",
                "bitmask --generate blocked:n=6,blocks=1,open=2",
                "bitmask --generate diagonals:n=6,excluded=1,open=2"
            })
    void algorithmsAndGeneratorsKeepTheirSettings(String words) {
        assertThat(Result.of("experiment --runs 1 --sizes 6 --format json " + words)
                        .rows())
                .isNotEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --version                         | 0
            -V                                | 0
            solve 3                           | 0
            find 3                            | 1
            find 3 -a min-conflicts           | 3
            count 24 --timeout 1ms -a bitmask | 3
            count eight                       | 2
            estimate 3 --probes 9             | 3
            estimate 8 --probes 99 -a random-probing:guided=true | 0
            validate                          | 2
            check                             | 2
            check pom.xml                     | 3
            compare construction --task count | 3
            trace 8 --steps 5                 | 0
            trace 3 -a min-conflicts          | 3
            experiment genetic --runs 1       | 0
            experiment construction --task count | 3
            generate completion:n=4,queens=5  | 2
            """)
    void aCommandKeepsItsExitCodes(String line, int code) {
        assertThat(Result.of(line).code()).isEqualTo(code);
    }

    @Test
    void aFaultIsExitCode1() throws IOException {
        Path broken = Files.writeString(folder.resolve("Broken.java"), "class Broken {");
        assertThat(Result.of("check", broken).code()).isEqualTo(1);
        assertThat(Result.of("compare", broken).code()).isEqualTo(1);
        assertThat(Result.withInput("0 1 2 3\n", "validate").code()).isEqualTo(1);
    }

    @Test
    void anInterruptedCommandIsExitCode130() {
        Terminal terminal = new Terminal(
                InputStream.nullInputStream(), OutputStream.nullOutputStream(), OutputStream.nullOutputStream(), false);
        terminal.interrupt();
        assertThat(Main.run(terminal, "count", "14")).isEqualTo(130);
    }
}
