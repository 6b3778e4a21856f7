package org.nqueens.grading.report;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.util.List;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.nqueens.formats.Text;
import org.nqueens.grading.assignment.Mark;

/** One submission's marks as the results of tests, for services that show those. */
record TestResults(String name, String letter, List<Test> tests) {
    record Test(String name, BigDecimal points, Mark.State state, String reason) {}

    /** What needs a person has no score and no status, and its name says so. All text is declared to be plain. */
    String forGradescope() {
        JsonArray all = new JsonArray();
        for (Test test : tests) {
            JsonObject json = withText(test.reason);
            json.addProperty(
                    "name",
                    Text.printable(test.name)
                            + (test.state == Mark.State.FOR_A_PERSON
                                    ? " (not graded yet: for a person to decide)"
                                    : ""));
            json.addProperty("name_format", "text");
            json.addProperty("max_score", test.points);
            if (test.state != Mark.State.FOR_A_PERSON) {
                json.addProperty("score", test.state == Mark.State.MET ? test.points : BigDecimal.ZERO);
                json.addProperty("status", test.state == Mark.State.MET ? "passed" : "failed");
            }
            all.add(json);
        }
        JsonObject results = withText(letter);
        results.addProperty(
                "score",
                tests.stream()
                        .filter(test -> test.state == Mark.State.MET)
                        .map(Test::points)
                        .reduce(BigDecimal.ZERO, BigDecimal::add));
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
        StringWriter text = new StringWriter();
        try {
            XMLStreamWriter xml = XMLOutputFactory.newFactory().createXMLStreamWriter(text);
            xml.writeStartDocument("UTF-8", "1.0");
            start(xml, "testsuites");
            start(
                    xml,
                    "testsuite",
                    "name",
                    name,
                    "tests",
                    "" + tests.size(),
                    "failures",
                    count(Mark.State.MISSED),
                    "errors",
                    "0",
                    "skipped",
                    count(Mark.State.FOR_A_PERSON));
            for (Test test : tests) {
                start(xml, "testcase", "classname", name, "name", test.name);
                switch (test.state) {
                    case MET -> start(xml, "system-out");
                    case MISSED ->
                        start(
                                xml,
                                "failure",
                                "message",
                                test.reason.lines().findFirst().orElse(""));
                    case FOR_A_PERSON -> start(xml, "skipped");
                }
                xml.writeCharacters(forXml(test.reason));
                xml.writeEndElement();
                xml.writeEndElement();
            }
            start(xml, "system-out");
            xml.writeCharacters(forXml(letter));
            xml.writeEndDocument();
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
        return text + "\n";
    }

    private String count(Mark.State state) {
        return Long.toString(tests.stream().filter(test -> test.state == state).count());
    }

    private static void start(XMLStreamWriter xml, String element, String... attributes) throws XMLStreamException {
        xml.writeCharacters("\n");
        xml.writeStartElement(element);
        for (int i = 0; i < attributes.length; i += 2) {
            xml.writeAttribute(attributes[i], forXml(attributes[i + 1]));
        }
    }

    private static String forXml(String text) {
        return Text.printableLines(text).replaceAll("[\\p{Cs}\\uFFFE\\uFFFF]", "\uFFFD");
    }
}
