package org.nqueens.grading.report;

import static java.util.stream.Collectors.joining;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.math.BigDecimal;
import java.util.List;
import org.apache.commons.text.StringEscapeUtils;
import org.nqueens.formats.Text;
import org.nqueens.grading.Grade;
import org.nqueens.grading.assignment.Mark;

/** One submission's marks as the results of tests, for services that show those. */
record TestResults(Letter letter) {
    private record Test(String name, BigDecimal points, Mark.State state, String reason, double seconds) {}

    /** Without an assignment there is one test, worth one point. */
    private List<Test> tests() {
        Grade grade = letter.grade();
        if (!letter.isMarked()) {
            return List.of(new Test(
                    "Right answers", BigDecimal.ONE, Mark.State.of(grade.result()), letter.text(), grade.seconds()));
        }
        return grade.marks().stream()
                .map(mark -> new Test(
                        mark.criterion().name(),
                        mark.criterion().points(),
                        mark.state(),
                        MarkWording.reason(mark, letter.requirements().timeout()),
                        mark.seconds()))
                .toList();
    }

    /** What needs a person has no score and no status, and its name says so. All text is declared to be plain. */
    String forGradescope() {
        JsonArray all = new JsonArray();
        BigDecimal total = BigDecimal.ZERO;
        for (Test test : tests()) {
            boolean isOpen = test.state == Mark.State.FOR_A_PERSON;
            BigDecimal score = test.state == Mark.State.MET ? test.points : BigDecimal.ZERO;
            JsonObject json = withText(test.reason);
            json.addProperty(
                    "name", Text.printable(test.name) + (isOpen ? " (not graded yet: for a person to decide)" : ""));
            json.addProperty("name_format", "text");
            json.addProperty("max_score", test.points);
            if (!isOpen) {
                json.addProperty("score", score);
                json.addProperty("status", test.state == Mark.State.MET ? "passed" : "failed");
            }
            all.add(json);
            total = total.add(score);
        }
        JsonObject results = withText(letter.text());
        results.addProperty("score", total);
        results.add("tests", all);
        return new GsonBuilder().setPrettyPrinting().create().toJson(results) + "\n";
    }

    private static JsonObject withText(String output) {
        JsonObject json = new JsonObject();
        json.addProperty("output", Text.printableLines(output));
        json.addProperty("output_format", "text");
        return json;
    }

    /** What needs a person is a skipped test. */
    String forJUnit() {
        return Text.format(
                """
                <?xml version="1.0" encoding="UTF-8"?>
                <testsuites>
                <testsuite name="%s" tests="%d" failures="%d" errors="0" skipped="%d" time="%.3f">
                %s
                <system-out>%s</system-out>
                </testsuite>
                </testsuites>
                """,
                name(),
                tests().size(),
                count(Mark.State.MISSED),
                count(Mark.State.FOR_A_PERSON),
                letter.grade().seconds(),
                tests().stream().map(this::testCase).collect(joining("\n")),
                forXml(letter.text()));
    }

    private String testCase(Test test) {
        String reason = forXml(test.reason);
        String outcome = switch (test.state) {
            case MET -> "<system-out>" + reason + "</system-out>";
            case MISSED ->
                "<failure message=\"" + reason.lines().findFirst().orElse("") + "\">" + reason + "</failure>";
            case FOR_A_PERSON -> "<skipped>" + reason + "</skipped>";
        };
        return Text.format(
                "<testcase classname=\"%s\" name=\"%s\" time=\"%.3f\">%s</testcase>",
                name(), forXml(test.name), test.seconds, outcome);
    }

    private String name() {
        return forXml(letter.grade().submission().name());
    }

    private long count(Mark.State state) {
        return tests().stream().filter(test -> test.state == state).count();
    }

    private static String forXml(String text) {
        return StringEscapeUtils.escapeXml10(Text.printableLines(text));
    }
}
