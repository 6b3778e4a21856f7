package org.nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Rows are the record: whatever can be said of an experiment can be said from its files. */
class SavedRowsTest {

    private static final Path RELEASED = Path.of("src/test/resources/release-617016f/experiment.csv");

    @TempDir
    Path folder;

    private Path save(String line, String name) {
        Result.of("experiment " + line + " -o", folder.resolve(name)).answer();
        return folder.resolve(name);
    }

    private static List<String> column(Result result, String key) {
        return result.rows().stream().map(row -> row.get(key).getAsString()).toList();
    }

    @Test
    void oneRunGivesSeveralFilesAndTheirRowsGiveTheSameSummaryAgain() throws IOException {
        Path csv = folder.resolve("runs.csv");
        Path json = folder.resolve("runs.json");
        Path page = folder.resolve("runs.html");
        String summary = Result.of(
                        "experiment bitmask hill-climbing:sideways=0,9 --generate blocked:n=7,blocks=12 --runs 9 -o - -o",
                        csv,
                        "-o",
                        json,
                        "-o",
                        page)
                .answer();

        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("runs.csv", "runs.json", "runs.html");
        assertThat(page).content().contains("nqueens experiment bitmask");
        assertThat(Result.of("experiment --from", csv).answer()).isEqualTo(summary);
        assertThat(Result.of("experiment --format csv --from", json).answer()).isEqualTo(Files.readString(csv));
    }

    @ParameterizedTest
    @ValueSource(strings = {"experiment.csv", "experiment.json"})
    void theRowsOfTheReleaseOpenWhole(String name) throws IOException {
        Path file = RELEASED.resolveSibling(name);
        String again = Result.of("experiment --format " + name.replace("experiment.", "") + " --from", file)
                .out();

        assertThat(again.replaceAll("(?m),version,.*|,{7}$|,\"version\":[^}]*", ""))
                .isEqualTo(Files.readString(file));
    }

    @ParameterizedTest
    @ValueSource(strings = {"experiment.csv", "experiment.json"})
    void rowsWithTheirOriginOpenWhole(String name) throws IOException {
        Path file = Path.of("src/test/resources/release-ac4f48f", name);
        String again = Result.of("experiment --format " + name.replace("experiment.", "") + " --from", file)
                .out();

        assertThat(again.replaceAll("(?m),squares_tested,checks$|,,$|,\"squares_tested\":null,\"checks\":null", ""))
                .isEqualTo(Files.readString(file));
    }

    /** LibreOffice Calc opened the release's CSV and saved it again. The German one has WAHR, FALSCH and decimal commas. */
    @ParameterizedTest
    @ValueSource(strings = {"libreoffice-english.csv", "libreoffice-german.csv"})
    void rowsThatASpreadsheetSavedAgainGiveTheSameSummary(String name) {
        assertThat(Result.of("experiment --from src/test/resources/saved-again/" + name)
                        .answer())
                .isEqualTo(Result.of("experiment --from", RELEASED).answer());
    }

    @Test
    void aPartialFileGivesItsWholeRowsAndANoteOnATornOne() {
        Result result = Result.of("experiment --format json --from src/test/resources/rows/torn.partial.csv");

        assertThat(column(result, "seed")).containsExactly("0", "1");
        assertThat(result.err()).contains("cut short: line 4");
    }

    @Test
    void aRunThatIsGivenTwiceCountsOnceAndFurtherSeedsAddUp() {
        Path monday = save("hill-climbing --sizes 6 --runs 3", "monday.csv");
        Path tuesday = save("hill-climbing --sizes 6 --runs 3 --seed 2", "tuesday.json");
        Result both = Result.of("experiment --format json --from", monday, "--from", tuesday);

        assertThat(column(both, "seed")).containsExactly("0", "1", "2", "3", "4");
        assertThat(column(both, "algorithm")).containsOnly("hill-climbing");
        assertThat(both.err()).contains("repeats", "1 row");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ',solved,\\d+' | ',solved,999' | ''
            '(?m),,,$'      | ,0123456789ab,, | ', 01234567'
            """)
    void otherResultsOrAnotherHashMakeAnotherContestant(String cell, String changed, String hash) throws IOException {
        Path monday = save("bitmask --sizes 6 --runs 1", "monday.csv");
        Path tuesday = Files.writeString(
                folder.resolve("tuesday.csv"), Files.readString(monday).replaceAll(cell, changed));

        assertThat(column(Result.of("experiment --format json --from", monday, "--from", tuesday), "algorithm"))
                .containsExactly("bitmask (" + monday + ")", "bitmask (" + tuesday + hash + ")");
    }

    @Test
    void aContestantIsTheSameWithOrWithoutThePathThatToldItFromARival() throws IOException {
        String rows = Files.readString(save("bitmask --sizes 6 --runs 1", "rows.csv"))
                .replaceAll("(?m),,,,$", ",new/B.java,0123,,");
        Path monday =
                Files.writeString(folder.resolve("monday.csv"), rows.replace("bitmask,", "bitmask (new/B.java),"));
        Path tuesday = Files.writeString(folder.resolve("tuesday.csv"), rows.replace(",0,solved", ",1,solved"));

        assertThat(column(Result.of("experiment --format json --from", monday, "--from", tuesday), "algorithm"))
                .containsExactly("bitmask (new/B.java)", "bitmask (new/B.java)");
    }

    @Test
    void aNameThatLooksLikeAFormulaComesBackAsItWas() throws IOException {
        Path file = Files.writeString(
                folder.resolve("a.csv"), Files.readString(RELEASED).replace("bitmask", "'=x;'-y"));
        assertThat(column(Result.of("experiment --format json --from", file), "algorithm"))
                .contains("=x;-y");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            'solved,113,'   | 'solved,"1,130",' | line 8: placements is '1,130'
            'solved,113,'   | 'solved,1.000,'   | line 8: placements is '1.000'
            ',7,gave-up'    | ',7,gaveup'       | Did you mean 'gave-up'?
            ',seed,'        | ',sed,'           | no column 'seed'
            'algorithm,'    | 'name,'           | no line names the columns
            '8,,8,solved,113' | '8,,7,solved,5' | two different runs of 'bitmask' on 'n = 8' with seed 7
            '5,0,1.14691E-4,find' | '5,0,1,count' | different tasks
            """)
    void aDamagedFileIsRefusedWithItsCause(String cell, String changed, String message) throws IOException {
        Path file = Files.writeString(
                folder.resolve("a.csv"), Files.readString(RELEASED).replace(cell, changed));
        Result.of("experiment --from", file).isRefused(message);
    }

    @Test
    void nothingThatWasAskedForIsPassedOver() throws IOException {
        Path copy = Files.copy(RELEASED, folder.resolve("a.csv"));
        Result.of("experiment genetic --from", copy).isRefused("cannot take 'genetic'");
        Result.of("experiment --runs 5 --from", copy).isRefused("cannot take '--runs'");
        Result.of("experiment --from", copy, "-o", copy).isRefused("also reads it");
        Result.of("experiment --format csv -o - -o", copy).isRefused("--format goes with one -o");
        Result.of("experiment --from", Files.writeString(folder.resolve("a.json"), "[{\"algo"))
                .isRefused("cut short");
    }
}
