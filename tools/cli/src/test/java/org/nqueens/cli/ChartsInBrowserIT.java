package org.nqueens.cli;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

/** The pages of compare and experiment, as a user meets them. */
class ChartsInBrowserIT {

    private static final String COUNTS = "echo 1 0 0 2 10 4 40 92 352 724 2680 14200 | cut -d' ' -f{n}";

    @TempDir
    Path folder;

    private Browser open(String line, Object... moreWords) {
        Path page = folder.resolve("page.html");
        Result result = Result.of(line + " -o " + page, moreWords);
        assertThat(page).as(result.err()).exists();
        return new Browser(page, "");
    }

    private static List<String> contents(Browser page, String selector) {
        return page.all(selector).stream()
                .map(element -> element.getDomProperty("textContent"))
                .toList();
    }

    /** No cell may stick out of the page, and no text out of its chart. */
    private static void assertNothingIsCutOff(Browser page) {
        assertThat((List<?>) page.run("""
                        const outside = (inner, outer) => inner.right > outer.right + 1 || inner.left < outer.left - 1;
                        return [...document.querySelectorAll("td, svg text")]
                          .filter((it) => it.checkVisibility())
                          .filter((it) => outside(it.getBoundingClientRect(), (it.closest("svg") ?? document.body).getBoundingClientRect()))
                          .map((it) => it.textContent);
                        """)).isEmpty();
    }

    private static void assertReadsWellEverywhere(Browser page) {
        page.resize(1280, 720);
        assertThat(page.run("return document.querySelector('figure svg').getBoundingClientRect().bottom < 720"))
                .isEqualTo(true);
        assertNothingIsCutOff(page);

        page.run("window.before = document.querySelector('figure svg')");
        page.resize(390, 700);
        assertNothingIsCutOff(page);
        assertThat(page.run("return window.before.isConnected"))
                .as("it was not drawn again")
                .isEqualTo(true);

        page.resize(718, 1000); // A4, less its margins
        page.devTools(
                "Emulation.setEmulatedMedia",
                Map.of("media", "print", "features", List.of(Map.of("name", "prefers-color-scheme", "value", "dark"))));
        assertNothingIsCutOff(page);
        assertThat(page.all("figure svg").get(0).getCssValue("color")).isEqualTo("rgba(0, 0, 0, 1)");
        page.assertFitsAPhoneAndFollowsTheColourScheme();
    }

    @Test
    @Timeout(300)
    void aRaceShowsWhoWonAndWhoWasNeverTimed() throws Exception {
        String slow = "test {n} -lt 13 || sleep 600; " + COUNTS + " # </script><img src=x>";
        try (Browser page = open(
                "compare backtracking-arrays construction --sizes 8,30 --task count --timeout 1s", "--run", slow)) {
            assertThat(page.text("#headline")).startsWith("On n = 8, ").contains("backtracking-arrays");
            assertThat(contents(page, "#time .legend"))
                    .containsExactly(
                            "backtracking-arraystimed out after 1 s: n = 30",
                            "constructionrefused",
                            slow + "timed out after 1 s: n = 30");
            assertThat(page.all("#time .timed-out")).hasSize(2);
            assertThat(contents(page, "#time .tick")).contains("8", "30");
            assertThat(page.all("#time .error")).isNotEmpty();
            assertThat(contents(page, "#work .value")).containsExactly("2,056");
            assertThat(page.texts("td.status")).endsWith("timed out after 1 s", "refused", "timed out after 1 s");
            assertThat(page.texts("td")).contains("15,720", slow);
            assertThat(page.all("img")).isEmpty();

            page.devTools(
                    "Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", folder.toString()));
            page.all("#work button").get(0).sendKeys(Keys.ENTER);
            Path saved = folder.resolve("work.svg");
            while (!Files.exists(saved) || Files.size(saved) == 0) {
                Thread.sleep(50);
            }
            assertThat(DocumentBuilderFactory.newInstance()
                            .newDocumentBuilder()
                            .parse(saved.toFile())
                            .getDocumentElement()
                            .getTextContent())
                    .contains("Work", "2,056", "construction", slow);
            assertReadsWellEverywhere(page);
        }
    }

    @Test
    void everyPuzzleKeepsItsWholeName() throws IOException {
        List<Path> files = new ArrayList<>();
        for (String name : List.of("a/same.txt", "b/same.txt", "a/no-long-diagonals.txt")) {
            Files.createDirectories(folder.resolve(name).getParent());
            files.add(Files.writeString(folder.resolve(name), "....\n".repeat(4)));
        }
        try (Browser page =
                open("compare --puzzle " + folder.resolve("a") + " --puzzle " + folder.resolve("b"), "--run", COUNTS)) {
            assertThat(contents(page, "#time .place"))
                    .containsExactly(
                            "no-long-diagonals.txt",
                            files.get(0).toString(),
                            files.get(1).toString());
            assertReadsWellEverywhere(page);
        }
    }

    @Test
    void workIsDrawnBesideTheUsualBoundsAndByDepth() {
        try (Browser page = open("compare backtracking-validity-scan forward-checking --work --sizes 6..8")) {
            assertThat(contents(page, "figure svg > g > text:first-child"))
                    .containsExactly("Work", "Consistency checks", "Width of the tree, on n = 8");
            assertThat(contents(page, "#work .guide")).containsExactly("nⁿ", "n!", "n·2ⁿ");
            assertThat(contents(page, "#widths title")).contains("backtracking-validity-scan, depth 5: 568");
            assertThat(page.texts("dt")).contains("checks").doesNotContain("jmh");
            assertNothingIsCutOff(page);
        }
    }

    private static Map<String, String> colours(Browser page) {
        return page.all("#cactus .legend").stream()
                .collect(toMap(
                        entry -> entry.findElement(By.tagName("text")).getDomProperty("textContent"),
                        entry -> entry.findElement(By.className("series")).getDomAttribute("color")));
    }

    @Test
    void anExperimentShowsThePhaseTransitionAndItsDistributions() {
        try (Browser page =
                open("experiment fewest-options construction --generate completion:n=6,queens=0..2 --runs 20")) {
            assertThat(contents(page, "figure svg > g > text:first-child"))
                    .containsExactly(
                            "Success rate",
                            "Success on solvable puzzles",
                            "Cost in steps",
                            "Cost in time",
                            "Run lengths",
                            "Cactus plot");
            assertThat(contents(page, "#success title"))
                    .contains("fewest-options, queens = 0: 100% (83.9% to 100%)", "construction, queens = 2: refused");
            assertThat(contents(page, "#cactus .legend")).contains("constructionanswered 20 of 60; 40 refused");

            page.all("#cactus option").get(1).click();
            assertThat(contents(page, "#cactus .legend")).contains("constructionanswered 20 of 20");
            assertThat(page.all("#success .value")).hasSizeBetween(1, 2);
            assertThat(contents(page, "#steps svg").get(0)).contains("Task: find", "completion:");

            page.run("addEventListener('unload', () => {})"); // so that Back loads the page anew
            page.leaveAndGoBack();
            assertThat(page.all("#cactus select").get(0).getDomProperty("selectedIndex"))
                    .isEqualTo("0");
            assertThat(contents(page, "#cactus .legend")).contains("constructionanswered 20 of 60; 40 refused");
            assertReadsWellEverywhere(page);
        }
    }

    @Test
    void aSweepOfAThousandIsAHeatMapWithItsBestMarkedAndOnlyAFewCurves() {
        try (Browser page = open("experiment hill-climbing:sideways=0..39,restarts=0..24 --sizes 6 --runs 3")) {
            assertThat(page.text("#conclusion")).contains("The most answers in the table");
            assertThat(page.all("#success-map .cell")).hasSize(1000);
            assertThat(contents(page, "#success-map .best")).isNotEmpty().allMatch(title -> title.contains(": 100%"));
            assertThat(page.all("#cactus .legend")).hasSize(8);
            assertThat(page.all("#cactus option")).hasSize(125);
        }
    }

    @Test
    void eachSweptAlgorithmHasHeatMapsAndPrintSaysWhatItLeavesOut() {
        try (Browser page = open(
                "experiment hill-climbing:sideways=0,9,restarts=0,9 genetic:population=10,100,generations=1,10000 --sizes 5 --runs 3")) {
            assertThat(page.all("#success-map")).hasSize(2);
            assertNothingIsCutOff(page);
            page.resize(390, 700);
            assertThat(
                            page.run(
                                    "return [...document.querySelectorAll('.whole')].map((it) => it.getClientRects().length).every((lines) => lines === 1)"))
                    .isEqualTo(true);
        }
        try (Browser page = open("experiment bitmask --sizes 5,6 --runs 3")) {
            page.devTools("Emulation.setEmulatedMedia", Map.of("media", "print"));
            assertThat(page.text("#cactus .unprinted")).startsWith("This is one of 3 such charts.");
        }
    }

    @Test
    void closeValuesEachGetATickAndTheHighestALabel() {
        try (Browser page = open("experiment genetic:mutation=0.9,0.99,0.999 --sizes 5 --runs 3")) {
            assertThat(contents(page, "#success .tick")).contains("0.9", "0.99", "0.999");
            assertThat(page.all("#success .value")).hasSize(1);
        }
    }

    @Test
    void coloursNeverRepeatAndStayWithTheCoreSolvers() {
        Map<String, String> few;
        try (Browser page = open("experiment functional bitmask --sizes 5 --runs 2")) {
            few = colours(page);
        }
        try (Browser page = open("experiment hill-climbing:sideways=1..6 bitmask functional --sizes 5 --runs 2")) {
            assertThat(colours(page)).hasSize(8).containsAllEntriesOf(few);
            assertThat(colours(page).values()).doesNotHaveDuplicates();
        }
    }
}
