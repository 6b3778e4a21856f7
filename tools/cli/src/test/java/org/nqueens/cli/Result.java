package org.nqueens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a command did. */
record Result(int code, String out, String err) {

    /** Runs a command line, whose words hold no spaces, in this process. */
    static Result of(String line, Object... moreWords) {
        return withInput("", line, moreWords);
    }

    static Result withInput(String input, String line, Object... moreWords) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(new ByteArrayInputStream(input.getBytes(UTF_8)), out, err, false);
        int code = Main.run(terminal, words(line, moreWords).toArray(String[]::new));
        return new Result(code, out.toString(UTF_8), err.toString(UTF_8));
    }

    static List<String> words(String line, Object... moreWords) {
        return Stream.concat(
                        Pattern.compile(" ").splitAsStream(line).filter(word -> !word.isEmpty()),
                        Stream.of(moreWords).map(String::valueOf))
                .toList();
    }

    /** Returns stdout, having checked that the command succeeded and said nothing else. */
    String answer() {
        assertThat(err).isEmpty();
        assertThat(code).isZero();
        return out;
    }

    /** Returns stdout as the objects of a JSON report. */
    List<JsonObject> rows() {
        return rows(out);
    }

    static List<JsonObject> rows(String json) {
        return JsonParser.parseString(json).getAsJsonArray().asList().stream()
                .map(JsonElement::getAsJsonObject)
                .toList();
    }

    void isRefused(String... words) {
        assertThat(err).contains(words).doesNotContain("Exception").startsWith("nqueens: ");
        assertThat(out).isEmpty();
        assertThat(code).isEqualTo(2);
    }
}
