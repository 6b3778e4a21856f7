package org.nqueens.grading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.StringReader;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPath;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nqueens.engine.Task;
import org.nqueens.grading.assignment.Assignment;
import org.nqueens.grading.assignment.Criterion;
import org.nqueens.grading.assignment.Mark;
import org.nqueens.grading.report.CheckFormat;
import org.nqueens.grading.report.Gradebook;
import org.nqueens.grading.report.LetterFolder;
import org.nqueens.judge.CheckResult;
import org.nqueens.judge.findings.Finding;
import org.nqueens.judge.watch.ProgramRecorder;
import org.nqueens.programs.BuildFailure;
import org.nqueens.programs.Source;
import org.nqueens.programs.Submission;
import org.nqueens.programs.process.Execution;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;

/** From marks to letters, reports and exit codes. No program is run. */
class ScoresTest {
    private static final String MARKUP = "=1+1 <b>\"]]>&amp;";
    private static final CheckResult RIGHT = new CheckResult(null, List.of(8), null, null, List.of());
    private static final Mark.Measure UNSEEN = new Mark.NotRecorded(ProgramRecorder.NotRecorded.Reason.LANGUAGE);

    private static final Mark MET = mark("Right", "5", RIGHT, new Mark.Time(Mark.State.MET, 8, 0.25));
    private static final Mark MISSED =
            mark("Prunes", "2.5", RIGHT, UNSEEN, new Mark.Placements(Mark.State.MISSED, 8, 3000, true));
    private static final Mark OPEN = mark("Searches", "3", RIGHT, UNSEEN);

    private Gradebook gradebook;

    private static Mark mark(String name, String points, CheckResult answers, Mark.Measure... measures) {
        return new Mark(
                new Criterion(
                        name,
                        new BigDecimal(points),
                        Task.SOLVE,
                        List.of(8),
                        true,
                        2056L,
                        Duration.ofSeconds(5),
                        null,
                        "go" + name),
                answers,
                List.of(measures),
                0.5);
    }

    private String enter(String name, Mark... marks) {
        gradebook = new Gradebook(
                Graded.NOTHING_ASKED,
                new Assignment(Stream.of(marks).map(Mark::criterion).toList()));
        return gradebook.enter(new Grade(new Submission(name, Path.of("p.py")), marks[0].answers(), List.of(marks), 2));
    }

    private JsonObject row() {
        return JsonParser.parseString(gradebook.render(CheckFormat.JSON))
                .getAsJsonArray()
                .get(0)
                .getAsJsonObject();
    }

    @Test
    void aLetterGivesThePointsAndTheReasonOfEachCriterion() {
        assertThat(enter("p", MET, MISSED, OPEN))
                .contains(
                        "Score: not final. Of 10.5 points, 5 are earned, and a person must decide on 3 more.",
                        "- Right: 5 of 5. It is right at n = 8. At n = 8 it takes 0.25 s, where 5 s are allowed.",
                        "- Prunes: 0 of 2.5.",
                        "at least 3,000 placements, where 2,056 are allowed.",
                        "- Searches: up to 3, for a person to decide.");
        assertThat(Stream.of("score", "max_score", "points_to_review")
                        .map(key -> row().get(key).toString()))
                .containsExactly("5", "10.5", "3");
    }

    @Test
    void theLastColumnsHoldThePointsOfEachCriterion() {
        enter("p", MET, MISSED, OPEN);
        assertThat(gradebook.render(CheckFormat.CSV))
                .contains(",student_id,points: Right,points: Prunes,points: Searches\n")
                .endsWith(",,5,0,\n");
    }

    @Test
    void aFaultIsReproducedWithTheEntryOfItsCriterion() {
        assertThat(enter("p", mark("Count", "5", CheckResult.of(new Finding.WrongCount(8, 91L, 92, ""))), MET))
                .contains("Reproduce: nqueens check p.py --entry goCount");
    }

    @Test
    void whatWasNotJudgedIsNoZero() {
        for (Finding finding : List.of(
                new Finding.NotJudged(Finding.Obstacle.NO_ENTRY, ""),
                new Finding.LimitReached(8, Execution.Ending.MACHINE_TOO_BUSY),
                new Finding.ForAPerson(8, Finding.Doubt.UNREAD_LINES, "?"))) {
            assertThat(enter("p", mark("Right", "5", CheckResult.of(finding))))
                    .contains("Score: not final")
                    .doesNotContain("0 of 5");
            assertThat(row().get("score").isJsonNull()).isTrue();
            assertThat(gradebook.render(CheckFormat.CSV)).contains(",,5,5,");
            assertThat(gradebook.exitCode()).isEqualTo(3);
        }
    }

    @Test
    void aWrongAnswerIsAZero() {
        assertThat(enter("p", mark("Right", "5", CheckResult.of(new Finding.WrongCount(8, 91L, 92, "")))))
                .contains("Score: 0 of 5.");
        assertThat(gradebook.render(CheckFormat.CSV)).contains(",0,5,0,");
    }

    @Test
    void severalProgramsAreLeftToAPerson() {
        CheckResult open = CheckResult.of(new Finding.NotBuilt(BuildFailure.Reason.SEVERAL_PROGRAMS, "a.py, b.py"));
        assertThat(enter("p", mark("Right", "5", open), mark("Fast", "1", open), mark("Small", "2", RIGHT)))
                .contains("2 are earned, and a person must decide on 6 more", "a.py, b.py")
                .contains("- Fast: up to 1, for a person to decide. The reason is the same.");
    }

    @Test
    void aPageGoesWithTheLetterThatPointedToIt(@TempDir Path folder) throws IOException {
        new LetterFolder(folder, List.of()).write(new Submission("doe", null), "wrong\n", "a page");
        Files.writeString(folder.resolve("roe.html"), "the teacher's own");
        LetterFolder again = new LetterFolder(folder, List.of());
        again.write(new Submission("doe", null), "pass\n", null);
        again.write(new Submission("roe", null), "pass\n", null);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("doe.txt", "roe.txt", "roe.html");
    }

    @Test
    void aLetterIsNamedWithAllTheLettersAndMarksOfItsStudent(@TempDir Path folder) {
        LetterFolder letters = new LetterFolder(folder, List.of());
        List<String> names = List.of("रीना", "रानी", "สมศักดิ์", "Sean O'Brien");
        names.forEach(name -> letters.write(new Submission(name, null), "pass\n", null));
        assertThat(folder.toFile().list())
                .containsExactlyInAnyOrderElementsOf(names.stream()
                        .map(name -> Source.safeName(name) + ".txt")
                        .toList());
    }

    @Test
    void theExitCodeFollowsTheWorstMark() {
        enter("p", MET);
        assertThat(gradebook.exitCode()).isZero();
        enter("p", MET, OPEN);
        assertThat(gradebook.exitCode()).isEqualTo(3);
        enter("p", MET, OPEN, MISSED);
        assertThat(gradebook.exitCode()).isEqualTo(1);
    }

    @Test
    void aSpreadsheetTakesNoTextForAFormula() {
        enter("=1+1", mark("@a", "1", RIGHT), mark("+b", "1", RIGHT));
        assertThat(gradebook.render(CheckFormat.CSV)).contains("\n'=1+1,", "\"'@a: 1 of 1", "\n'+b: 1 of 1");
    }

    @Test
    void gradescopeGetsATestForEachCriterionAndOnlyPlainText() {
        enter(MARKUP, MET, MISSED, OPEN);
        JsonObject results =
                JsonParser.parseString(gradebook.render(CheckFormat.GRADESCOPE)).getAsJsonObject();
        assertThat(results.get("score").getAsInt()).isEqualTo(5);
        assertThat(results.get("output").getAsString()).startsWith(MARKUP);
        assertThat(results.get("output_format").getAsString()).isEqualTo("text");
        assertThat(results.getAsJsonArray("tests").asList())
                .map(test -> Stream.of("name", "score", "max_score", "status", "name_format", "output_format")
                        .map(test.getAsJsonObject()::get)
                        .map(value -> value == null ? "-" : value.getAsString())
                        .toList())
                .containsExactly(
                        List.of("Right", "5", "5", "passed", "text", "text"),
                        List.of("Prunes", "0", "2.5", "failed", "text", "text"),
                        List.of("Searches (not graded yet: for a person to decide)", "-", "3", "-", "text", "text"));
    }

    @Test
    void junitGetsACaseForEachCriterionAndOnlyCharactersThatXmlAllows() throws Exception {
        CheckResult unreadable =
                CheckResult.of(new Finding.ForAPerson(8, Finding.Doubt.UNREAD_LINES, MARKUP + "\0\33[2J\uFFFF\uD800"));
        enter(MARKUP + "\0", mark("Read", "1", unreadable), MET, MISSED);
        Document xml = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(gradebook.render(CheckFormat.JUNIT))));
        XPath path = XPathFactory.newInstance().newXPath();
        assertThat(path.evaluate("/testsuites/testsuite[@tests=3][@failures=1][@skipped=1]/@name", xml))
                .startsWith(MARKUP);
        assertThat(path.evaluate("//testsuite[@time=2]/testcase[@time=0.5]/@name", xml))
                .isEqualTo("Read");
        assertThat(path.evaluate("//testcase[skipped]/@name", xml)).isEqualTo("Read");
        assertThat(path.evaluate("//testcase[failure]/@name", xml)).isEqualTo("Prunes");
        assertThat(path.evaluate("//testsuite/system-out", xml)).contains(MARKUP + "\\x00\\x1b[2J");
    }

    @Test
    void thoseTwoFormatsTakeOneSubmission() {
        for (CheckFormat format : List.of(CheckFormat.GRADESCOPE, CheckFormat.JUNIT)) {
            assertThatThrownBy(() -> format.requireFits(2)).hasMessageContaining("--single");
        }
    }

    @Test
    void lettersStayInTheirFolderWithTheirPagesAndNoneReplacesAnother(@TempDir Path folder) throws IOException {
        LetterFolder letters = new LetterFolder(folder, List.of());
        letters.write(new Submission("doe", null), "first\n", "a page");
        letters.write(new Submission("Doe", null), "second\n", null);
        letters.write(new Submission("../roe", null), "third\n", null);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("doe.txt", "doe.html", "Doe-2.txt", "_._roe.txt");
        assertThat(Files.readString(folder.resolve("doe.txt"))).contains("first", "doe.html");
    }
}
