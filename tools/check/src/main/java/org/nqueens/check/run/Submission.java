package org.nqueens.check.run;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nqueens.runner.BadInput;
import org.nqueens.runner.plugins.CurlySource;
import org.nqueens.runner.plugins.Source;

/**
 * One author's work: a file, a folder or a command.
 *
 * @param name what the report calls it
 * @param path null for a command, which is then the name
 */
public record Submission(String name, @Nullable Path path) {

    private static final Pattern IGNORED = Pattern.compile(
            "(?i)\\..*|__MACOSX|__pycache__|node_modules|venv|target|build|out|bin|pom\\.xml|(build|settings)\\.gradle.*|gradlew?.*|mvnw.*"
                    + "|Makefile|CMakeLists\\.txt|module-info\\.java|Thumbs\\.db|desktop\\.ini|a\\.out|.*(~|\\.(class|o|pyc|iml))");
    private static final Pattern SOURCE = Pattern.compile("(?i).*\\.(java|py|c|cc|cpp|cxx|h|hpp)");
    private static final int MOST_FILES = 200;

    /** Lists what a path holds: itself if it is a file or {@code asOne}, and otherwise each file and folder in it. */
    public static List<Submission> in(Path path, boolean asOne) {
        try {
            if (!Files.exists(path)) {
                throw new NoSuchFileException(path.toString());
            }
            return Files.isDirectory(path) && !asOne
                    ? children(path).stream()
                            .map(child -> new Submission(child.getFileName().toString(), child))
                            .toList()
                    : List.of(new Submission(
                            String.valueOf(path.toAbsolutePath().normalize().getFileName()), path));
        } catch (IOException e) {
            throw BadInput.cannot("read", path, e);
        }
    }

    private static List<Path> children(Path folder) throws IOException {
        try (Stream<Path> children = Files.list(folder)) {
            return children.filter(child ->
                            !IGNORED.matcher(child.getFileName().toString()).matches())
                    .sorted()
                    .toList();
        }
    }

    /** Returns the files at and under some paths, so that no result is written over one. */
    public static List<Path> filesIn(List<Path> paths) {
        List<Path> files = new ArrayList<>();
        for (Path path : paths) {
            try {
                gather(path, 0, 100 * MOST_FILES, files);
            } catch (IOException unreadable) {
                // Whoever reads it will say so.
            }
        }
        return files;
    }

    private static void gather(Path path, int depth, int most, List<Path> files) throws IOException {
        if (Files.isRegularFile(path)) {
            files.add(path);
        } else if (Files.isDirectory(path) && depth < 12 && files.size() <= most && !path.endsWith("src/test")) {
            for (Path child : children(path)) {
                gather(child, depth + 1, most, files);
            }
        }
    }

    /** Builds the submission in the sandbox: once, or once for each answer if its file holds several of one name. */
    public List<Build> build(Sandbox sandbox, @Nullable String entry, boolean forTiming)
            throws IOException, Build.Failure {
        if (path == null) {
            return List.of(Build.ofCommand("cd " + mirrorWorkingFolder(sandbox.folder()) + " && " + name));
        }
        List<Path> files = new ArrayList<>();
        gather(path, 0, MOST_FILES, files);
        List<Source> sources = new ArrayList<>();
        for (Path file : files.stream()
                .filter(file -> SOURCE.matcher(file.toString()).matches())
                .toList()) {
            sources.add(Source.read(
                    file, (Files.isDirectory(path) ? path.relativize(file) : file.getFileName()).toString()));
        }
        if (files.size() > MOST_FILES) {
            throw new Build.Failure(false, "it has more than " + MOST_FILES + " files");
        }
        if (sources.isEmpty() && files.size() == 1 && files.get(0).toString().endsWith(".jar")) {
            return List.of(JavaBuilder.ofClasses(
                    Files.copy(files.get(0), sandbox.folder().resolve("submission.jar")), ""));
        }
        List<Source> java = ofLanguage(sources, "java");
        List<Source> python = ofLanguage(sources, "py");
        List<Source> cpp = ofLanguage(sources, "cc|cpp|cxx");
        List<Source> c = ofLanguage(sources, "c");
        List<Source> chosen = Collections.max(List.of(java, cpp, c, python), Comparator.comparingInt(List::size));
        if (chosen.isEmpty()) {
            throw new Build.Failure(
                    false,
                    (Files.isDirectory(path) ? "it holds no" : "it is not a")
                            + " Java, C, C++ or Python source, or jar; for other languages, use --run");
        }
        if (chosen.equals(python)) {
            return List.of(PythonBuilder.build(copy(python, sandbox.folder()), sandbox));
        }
        List<Build> builds = new ArrayList<>();
        for (List<Source> version : chosen.size() == 1
                ? CurlySource.alternatives(chosen.get(0)).stream().map(List::of).toList()
                : List.of(chosen)) {
            Path folder = Files.createDirectory(sandbox.folder().resolve(".build" + builds.size()));
            if (chosen.equals(java)) {
                builds.add(JavaBuilder.ofSources(version, folder));
            } else {
                List<Source> all = copy(
                        Stream.concat(version.stream(), ofLanguage(sources, "h|hpp").stream())
                                .toList(),
                        folder);
                builds.add(new NativeBuilder(
                                new Sandbox(folder, sandbox.timeout(), sandbox.cancelled()), cpp.isEmpty(), forTiming)
                        .build(all, entry));
            }
        }
        return builds;
    }

    private static List<Source> ofLanguage(List<Source> sources, String extensions) {
        return sources.stream()
                .filter(source -> source.name().matches("(?is).*\\.(" + extensions + ")"))
                .toList();
    }

    /** Writes clean UTF-8 copies, under names that any compiler and locale can take. */
    private static List<Source> copy(List<Source> sources, Path folder) throws IOException {
        boolean unicode = "UTF-8".equalsIgnoreCase(System.getProperty("sun.jnu.encoding"));
        List<Source> copies = new ArrayList<>();
        for (Source source : sources) {
            String name = source.name().replace('\\', '/').replaceAll(unicode ? "[\\p{Cc}\"?]" : "[^ -~]|[\"?]", "_");
            Files.createDirectories(requireNonNull(folder.resolve(name).getParent()));
            Files.writeString(folder.resolve(name), source.text());
            copies.add(new Source(name, source.text()));
        }
        return copies;
    }

    /**
     * Mirrors the user's working folder and the two above it with links, so that a command's relative paths hold while
     * the new files that it writes stay in the scratch folder. Returns where the command should start.
     */
    private static Path mirrorWorkingFolder(Path folder) throws IOException {
        Path start = Path.of(".up2", ".up1", ".here");
        Path mirror = Files.createDirectories(folder.resolve(start));
        for (Path real = Path.of("").toAbsolutePath();
                real != null && !mirror.equals(folder);
                real = real.getParent()) {
            try (Stream<Path> entries = Files.isReadable(real) ? Files.list(real) : Stream.empty()) {
                for (Path entry : entries.toList()) {
                    Files.createSymbolicLink(mirror.resolve(entry.getFileName()), entry);
                }
            }
            mirror = requireNonNull(mirror.getParent());
        }
        return start;
    }
}
