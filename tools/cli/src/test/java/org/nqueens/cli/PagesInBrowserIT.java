package org.nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

/** The page of trace, as a user meets it. */
class PagesInBrowserIT {

    @TempDir
    Path folder;

    private Browser open(String line, String fragment, Object... moreWords) {
        Path page = folder.resolve("page.html");
        Result result = Result.of(line + " -o " + page, moreWords);
        assertThat(page).as(result.err()).exists();
        return new Browser(page, fragment);
    }

    private static List<String> queens(Browser page) {
        return page.all(".pieces .queen").stream()
                .map(queen -> queen.getDomAttribute("transform"))
                .toList();
    }

    private static boolean isInSight(Browser page, String selector) {
        return (Boolean) page.run("const box = document.querySelector('" + selector + "').getBoundingClientRect();"
                + "return box.top >= 0 && box.bottom <= innerHeight");
    }

    @Test
    void stepsByKeyAndButtonAndEndsOnASummary() {
        try (Browser page = open("trace 4", "")) {
            page.press(Keys.RIGHT, Keys.RIGHT, Keys.RIGHT, Keys.LEFT);
            assertThat(page.text(".story"))
                    .isEqualTo("(1,0) is attacked by the queen on (0,0). The test stops at columns[0], which is true.");
            assertThat(page.all(".pieces .culprit")).hasSize(1);
            assertThat(page.all(".value .decides"))
                    .map(cell -> cell.getDomAttribute("title"))
                    .containsExactly("columns[0] is true");
            assertThat(page.all("[role=status]").get(0).getDomProperty("textContent"))
                    .startsWith("Step 2 of 62. (1,0) is attacked");

            page.press("b");
            assertThat(page.text(".story")).isEqualTo("Backtrack: a queen comes off. A queen goes on (1,3).");
            assertThat(page.all(".value .decides")).isEmpty();

            page.click("#solution");
            List<String> first = List.of("translate(1 0)", "translate(3 1)", "translate(0 2)", "translate(2 3)");
            assertThat(queens(page)).isEqualTo(first);
            assertThat(page.text(".counts")).endsWith(" 1 solution");

            page.press(" ");
            assertThat(page.text("#play"))
                    .as("Space plays, though a button has the focus")
                    .isEqualTo("Pause");

            page.press(Keys.END);
            assertThat(page.text(".story")).startsWith("The search is over: 2 solutions in 16 placements.");
            assertThat(page.text(".counts")).matches("16 placed . 60 tested . 2 solutions");
            assertThat(queens(page)).hasSize(4).isNotEqualTo(first);

            page.click(".boards button");
            assertThat(queens(page)).isEqualTo(first);
            page.assertFitsAPhoneAndFollowsTheColourScheme();
        }
    }

    @Test
    @Timeout(120)
    void theAddressKeepsUpWithPlayAndEverySolutionCanBeSeen() throws InterruptedException {
        try (Browser page = open("trace 9 -a bitmask", "#step=8000")) {
            assertThat(page.text("#link")).isEqualTo("Step 8,000 of 8,745");
            page.press(" ");
            while (page.run("return location.hash").equals("#step=8000")) {
                Thread.sleep(50);
            }
            assertThat(page.text("#play")).isEqualTo("Pause");

            page.press("+", "+", "+");
            while (!page.text("#link").equals("Summary")) {
                Thread.sleep(100);
            }
            assertThat(page.text(".pager h3")).matches("301.352 of 352");
            assertThat(page.all(".boards button")).hasSize(52);
            IntStream.range(0, 3).forEach(turn -> page.click(".earlier"));
            page.click(".boards button");
            assertThat(page.text(".story")).isEqualTo("Solution 1 is found.");
        }
    }

    /** Step 4 is the second placement, on (1,2). The bitmask solver takes no step for the two squares before it. */
    @Test
    void theFourCoreSolversShareABoardAndShowTheirOwnVariables() {
        try (Browser page = open(
                "trace 8 -a backtracking-arrays -a backtracking-validity-scan -a bitmask -a functional", "#step=4")) {
            page.resize(1280, 720);
            assertThat(page.all(".pieces")).hasSize(1);
            assertThat(page.texts(".note")).hasSize(4).allMatch(note -> note.contains("Placed"));
            assertThat(page.texts(".memory:nth-child(1) .value .on")).containsExactly("0", "0", "8");
            assertThat(page.texts(".memory:nth-child(3) .mask"))
                    .map(mask -> mask.replaceAll("\\s", ""))
                    .contains("columns100000001", "rising000000000", "bit001000004");
            assertThat(page.texts(".memory:nth-child(4) .nested .value .cell"))
                    .as("the queen on (0,0), in queens and in fromTheTop")
                    .containsExactly("0", "0", "0", "0");
            assertThat(isInSight(page, ".memory:nth-child(3) .table")).isTrue();

            page.press(Keys.LEFT);
            assertThat(page.texts(".note"))
                    .map(note -> note.contains("Rejected"))
                    .containsExactly(true, true, false, true);

            page.resize(390, 700);
            Set<Object> layouts = new HashSet<>();
            for (CharSequence key : List.of(Keys.HOME, "b", "s", Keys.RIGHT, Keys.END)) {
                page.press(key);
                layouts.add(page.all(".memory, .tree, footer").stream()
                        .map(WebElement::getRect)
                        .toList());
                assertThat(
                                page.run(
                                        "return [...document.querySelectorAll('.value, .note, .story')]"
                                                + ".filter(e => e.scrollWidth > e.clientWidth || e.scrollHeight > e.clientHeight).length"))
                        .as("views that are cut off")
                        .isEqualTo(0L);
            }
            assertThat(layouts).hasSize(1);
            page.run("scrollTo(0, 700)");
            assertThat(isInSight(page, "nav")).isTrue();
        }
    }

    @Test
    void differentTreesRaceSideBySide() {
        try (Browser page = open(
                "trace ../../examples/puzzles/keyhole.txt -a bitmask -a fewest-options --steps 500", "#step=500")) {
            page.resize(1280, 720);
            assertThat(page.texts(".warning"))
                    .singleElement()
                    .asString()
                    .startsWith("bitmask: the recording stops after 500 steps");
            assertThat(page.texts(".story").get(1)).startsWith("The search is over: 1 solution in");
            assertThat(isInSight(page, "section:nth-child(2) .tree")).isTrue();
        }
    }

    @Test
    void aProgramOpensAtItsFirstMistakeWithItsSource() throws IOException {
        Path program = Files.writeString(folder.resolve("queens.py"), """
                def solveNQueens(n):  # </script><img src=x>
                    boards = []
                    def place(queens):
                        row = len(queens)
                        if row == n:
                            boards.append(queens)
                        for column in range(n):
                            if all(column != c and abs(row - column) != abs(r - c) and row + column != r + c
                                   for r, c in enumerate(queens)):
                                place(queens + [column])
                    place([])
                    return boards
                """);
        try (Browser page = open("trace", "", program)) {
            page.resize(1280, 720);
            assertThat(page.text(".mistake")).contains("With queens on (0,1) and (1,3), it never put a queen on (2,0)");
            assertThat(page.text(".story")).endsWith("The first mistake shows at this step.");
            assertThat(page.all(".pieces .blamed"))
                    .map(mark -> mark.getDomAttribute("transform"))
                    .containsExactly("translate(0 2)");
            assertThat(page.text(".reading")).contains("the variable queens, read as");
            assertThat(page.text("[aria-current]")).contains("8", "if all(column != c");
            assertThat(page.texts(".of-lines .variable"))
                    .map(variable -> variable.replaceAll("\\s", ""))
                    .contains("queens13", "row2", "column0");
            page.press("[");
            assertThat(page.text("[aria-current]")).contains("for column in");
            page.all(".lines input").get(0).sendKeys(Keys.ARROW_RIGHT);
            assertThat(page.text("[aria-current]")).contains("if all(column != c");
            assertThat(page.text(".story")).endsWith("The first mistake shows at this step.");
            assertThat(page.text(".source")).contains("</script><img src=x>");
            assertThat(isInSight(page, "section")).isTrue();

            page.press(Keys.HOME);
            assertThat(page.all(".blamed")).isEmpty();
            page.press("m");
            assertThat(page.all(".blamed")).hasSize(1);
        }
    }

    @Test
    void theLineOfAMistakeIsScrolledIntoSight() {
        try (Browser page = open("trace 6 -a ../../examples/submissions/OneDiagonal.java", "")) {
            page.resize(1280, 720);
            page.press(Keys.HOME, "m");
            assertThat(page.text("[aria-current]")).contains("27", "return true");
            assertThat(
                            page.run(
                                    "const line = document.querySelector('[aria-current]').getBoundingClientRect();"
                                            + "return document.elementFromPoint(line.left + 5, line.bottom - 2)?.closest('[aria-current]') != null"))
                    .isEqualTo(true);
        }
    }

    @Test
    void aReasonIsShownWithItsNumbersAndItsSourceAndNothingOfATree() {
        try (Browser page = open("trace 8 -a hill-climbing", "#step=9")) {
            assertThat(page.text(".why")).isEqualTo("The best move was downhill: the cost is now 5.");
            assertThat(page.all(".mark")).hasSize(56);
            assertThat(page.texts(".least")).containsExactly("3", "3");
            assertThat(page.text(".summary")).startsWith("From a random board");
            assertThat(page.text("[aria-current]")).contains("search.moved");
            assertThat(page.all("#backtrack, #of-trees, .variable"))
                    .hasSizeGreaterThan(2)
                    .noneMatch(WebElement::isDisplayed);
        }
    }

    @Test
    void goingToASolutionKeepsTheLaterOnesAndTheFocus() {
        try (Browser page = open("trace 6", "#step=9999")) {
            page.all(".boards button").get(1).sendKeys(Keys.ENTER);
            assertThat(page.text(".story")).isEqualTo("Solution 2 is found.");
            assertThat(page.all(".boards button")).hasSize(4);
            assertThat(page.all(".boards button:focus"))
                    .containsExactly(page.all(".boards button").get(1));
        }
    }

    @Test
    void aLocalSearchKeepsItsQueensUntilItStartsAgain() {
        try (Browser page = open("trace 6 -a min-conflicts", "#step=7")) {
            assertThat(page.text(".story")).matches("The queen on \\S+ moves to .*");
            assertThat(queens(page)).hasSize(6);

            page.press("b");
            assertThat(page.text(".story")).startsWith("It starts again.");
            assertThat(queens(page)).hasSize(1);

            page.press(Keys.END);
            assertThat(queens(page)).hasSize(6);
            assertThat(page.all(".pieces .attack")).isEmpty();
        }
    }
}
