package org.nqueens.runner.input;

import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.MalformedJsonException;
import java.io.EOFException;
import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;
import org.nqueens.runner.BadInput;
import org.nqueens.runner.Text;

/** Boards as LeetCode's array of arrays of strings. */
final class JsonBoards extends BoardFile {

    private final JsonReader json;
    private long boards;

    JsonBoards(Reader reader) throws IOException {
        json = new JsonReader(reader);
        json.beginArray();
    }

    @Override
    public @Nullable Entry next() throws IOException {
        try {
            if (!json.hasNext()) {
                json.endArray();
                expect(JsonToken.END_DOCUMENT);
                return null;
            }
            GridRows rows = new GridRows();
            expect(JsonToken.BEGIN_ARRAY);
            json.beginArray();
            while (json.hasNext()) {
                expect(JsonToken.STRING);
                rows.add(json.nextString());
            }
            json.endArray();
            boards++;
            return rows.toEntry();
        } catch (EOFException | MalformedJsonException e) {
            throw new BadInput(
                    "the JSON is cut short or malformed after " + Text.plural(boards, "board") + ", at "
                            + json.getPath(),
                    e);
        }
    }

    private void expect(JsonToken token) throws IOException {
        if (json.peek() != token) {
            throw new BadInput("the JSON is not an array of arrays of strings, at " + json.getPath());
        }
    }

    @Override
    public String reading() {
        return "JSON";
    }
}
