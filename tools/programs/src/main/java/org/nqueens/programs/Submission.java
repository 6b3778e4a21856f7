package org.nqueens.programs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nqueens.formats.BadInput;

/**
 * One author's work: a file, a folder or a command.
 *
 * @param name what the report calls it
 * @param path null for a command, which is then the name
 * @param copy null unless the path is of a copy that was unpacked or gathered from a download
 */
public record Submission(
        String name, @Nullable Path path, @Nullable Copy copy) {
    public static final int MOST_FILES = 200;

    /** What an operating system or a tool leaves in a folder by itself. */
    private static final Pattern LITTER = Pattern.compile(
            "\\.DS_Store|\\._.*|__MACOSX|Thumbs\\.db|desktop\\.ini|\\.(git|idea|vscode|ipynb_checkpoints)|__pycache__");

    /** What is passed over within one submission. Among a class's submissions, these may be students' names. */
    private static final Pattern BUILD_FILE = Pattern.compile(
            "(?i)\\..*|node_modules|venv|target|build|out|bin|pom\\.xml|(build|settings)\\.gradle.*|gradlew?.*|mvnw.*"
                    + "|Makefile|CMakeLists\\.txt|module-info\\.java|a\\.out|.*(~|\\.(class|o|pyc|iml))");

    /**
     * What a download says of a submission.
     *
     * @param studentId the number that Canvas or Moodle gives its author; empty if there is none
     * @param superseded the files of which it also has a later version
     * @param copies the name of a file's copy, by each name that its author may have given it
     * @param problem why it could not be unpacked whole
     */
    public record Copy(
            String studentId,
            boolean isLate,
            List<String> superseded,
            Map<String, String> copies,
            @Nullable String problem) {}

    public Submission(String name, @Nullable Path path) {
        this(name, path, null);
    }

    /** Lists what a path holds: itself if it is a file or {@code asOne}, and otherwise each file and folder in it. */
    public static List<Submission> in(Path path, boolean asOne) {
        try {
            if (!Files.exists(path)) {
                throw new NoSuchFileException(path.toString());
            }
            return Files.isDirectory(path) && !asOne
                    ? children(path).stream().map(Submission::ofAClass).toList()
                    : List.of(new Submission(
                            String.valueOf(path.toAbsolutePath().normalize().getFileName()), path));
        } catch (IOException e) {
            throw BadInput.cannot("read", path, e);
        }
    }

    private static Submission ofAClass(Path entry) {
        if (Files.isSymbolicLink(entry)) {
            throw new BadInput(
                    entry + " is a link, which could lead to any of your files; replace it with a copy, or delete it");
        }
        return new Submission(entry.getFileName().toString(), entry);
    }

    /** Returns the name under which it holds the file that its author called so. */
    public @Nullable String fileCalled(@Nullable String name) {
        return copy == null || name == null ? name : copy.copies.getOrDefault(name.toLowerCase(Locale.ROOT), name);
    }

    public Optional<String> studentId() {
        return Optional.ofNullable(copy).map(Copy::studentId).filter(id -> !id.isEmpty());
    }

    /** Returns the same submission under the name of its path, to tell it from another. */
    public Submission namedByPath() {
        return path == null || copy != null ? this : new Submission(path.toString(), path);
    }

    /** Returns its files, or somewhat more than {@link #MOST_FILES} of them. */
    public List<Path> files() throws IOException {
        List<Path> files = new ArrayList<>();
        if (path != null) {
            gather(path, path, 0, files);
        }
        return files;
    }

    /** Returns the files at and under some paths, so that no result is written over one. */
    public static List<Path> filesIn(List<Path> paths) {
        List<Path> files = new ArrayList<>();
        for (Path path : paths) {
            try {
                for (Path child : Files.isDirectory(path) ? children(path) : List.of(path)) {
                    files.addAll(new Submission("", child).files());
                }
            } catch (IOException unreadable) {
                // Whoever reads it will say so.
            }
        }
        return files;
    }

    /** A Python environment may have any name, so it is known by what it holds. */
    private static boolean isEnvironment(Path folder) {
        return Files.exists(folder.resolve("pyvenv.cfg")) || Files.exists(folder.resolve("conda-meta"));
    }

    private static List<Path> children(Path folder) throws IOException {
        try (Stream<Path> children = Files.list(folder)) {
            return children.filter(child ->
                            !LITTER.matcher(child.getFileName().toString()).matches())
                    .sorted()
                    .toList();
        }
    }

    private static void gather(Path root, Path path, int depth, List<Path> files) throws IOException {
        if (depth > 0
                && Files.isSymbolicLink(path)
                && Files.exists(path)
                && !path.toRealPath().startsWith(root.toRealPath())) {
            throw new IOException(root.relativize(path) + " is a link to something outside the submission");
        } else if (Files.isRegularFile(path)) {
            files.add(path);
        } else if (Files.isDirectory(path) && depth < 12 && files.size() <= MOST_FILES && !path.endsWith("src/test")) {
            for (Path child : children(path)) {
                if (!BUILD_FILE.matcher(child.getFileName().toString()).matches() && !isEnvironment(child)) {
                    gather(root, child, depth + 1, files);
                }
            }
        }
    }
}
