package org.nqueens.programs.python;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.nqueens.formats.TextInput;
import org.nqueens.programs.Source;

/** A Jupyter notebook, as the Python file that its code cells make when they are run from the top. */
public final class Notebook {
    private static final long MOST_BYTES = 64 << 20;

    private Notebook() {}

    public static boolean isOne(String name) {
        return new Source(name, "").hasExtension("ipynb");
    }

    /** Each cell starts with a comment that the harness knows, since it takes out Jupyter's commands cell by cell. */
    public static Source asPython(Path file, String name) throws IOException {
        if (Files.size(file) > MOST_BYTES) {
            throw new IOException("it is larger than 64 MB");
        }
        StringBuilder python = new StringBuilder();
        try (InputStream in = Files.newInputStream(file)) {
            JsonObject notebook =
                    JsonParser.parseReader(TextInput.reader(in, "_")).getAsJsonObject();
            if (!notebook.has("cells")
                    || String.valueOf(notebook.get("metadata")).matches("(?s).*\"language\":\"(?!python).*")) {
                throw new IOException("it is not a Python notebook of format 4");
            }
            for (JsonElement element : notebook.getAsJsonArray("cells")) {
                JsonObject cell = element.getAsJsonObject();
                if (new JsonPrimitive("code").equals(cell.get("cell_type")) && cell.has("source")) {
                    JsonElement source = cell.get("source");
                    python.append("# %% cell\n");
                    for (JsonElement part : source.isJsonArray() ? source.getAsJsonArray() : List.of(source)) {
                        python.append(part.getAsString());
                    }
                    python.append('\n');
                }
            }
        } catch (JsonParseException | IllegalStateException | ClassCastException e) {
            throw new IOException("it is not valid JSON for a notebook", e);
        }
        return new Source(name + ".py", python.toString());
    }
}
