package org.nqueens.programs.languages;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.nqueens.programs.Build;
import org.nqueens.programs.BuildFailure;
import org.nqueens.programs.Invocation;
import org.nqueens.programs.Language;
import org.nqueens.programs.Source;
import org.nqueens.programs.Submission;
import org.nqueens.programs.c.NativeLanguage;
import org.nqueens.programs.java.JavaLanguage;
import org.nqueens.programs.javascript.JavaScriptLanguage;
import org.nqueens.programs.process.ChildProcess;
import org.nqueens.programs.python.Notebook;
import org.nqueens.programs.python.PythonLanguage;

/** The languages that can be built. To add one, write its {@link Language} and its harness, and list it here. */
public final class Languages {
    private static final JavaLanguage JAVA = new JavaLanguage();
    static final List<Language> ALL = List.of(
            JAVA, new NativeLanguage(false), new NativeLanguage(true), new PythonLanguage(), new JavaScriptLanguage());

    /** How one of the languages that are not built here is commonly run. */
    private static final Map<String, String> COMMANDS = Map.ofEntries(
            Map.entry("go", "go run FILE"),
            Map.entry("rs", "rustc -O -o queens FILE && ./queens"),
            Map.entry("ts", "npx tsx FILE"),
            Map.entry("rb", "ruby FILE"),
            Map.entry("pl", "perl FILE"),
            Map.entry("php", "php FILE"),
            Map.entry("hs", "runghc FILE"),
            Map.entry("kt", "kotlinc FILE -include-runtime -d q.jar && java -jar q.jar"),
            Map.entry("cs", "dotnet run FILE"),
            Map.entry("swift", "swift FILE"),
            Map.entry("scala", "scala FILE"),
            Map.entry("lua", "lua FILE"),
            Map.entry("r", "Rscript FILE"),
            Map.entry("jl", "julia FILE"),
            Map.entry("sh", "bash FILE"));

    private static final Map<Language, Boolean> WORKS = new ConcurrentHashMap<>();

    private Languages() {}

    public static String names() {
        return ALL.stream().map(Language::name).collect(joining(", "));
    }

    /** Tells by its name whether a file is a program, in any language that is known here. */
    public static boolean isSource(String name) {
        return new Source(name, "")
                .hasExtension(Stream.concat(ALL.stream().map(Language::extensions), COMMANDS.keySet().stream())
                        .collect(joining("|", "jar|ipynb|", "")));
    }

    /** Reads a submission's source files, of all languages. */
    public static List<Source> read(Submission submission) throws IOException, BuildFailure {
        if (submission.copy() != null && submission.copy().problem() != null) {
            throw new IOException(submission.copy().problem());
        }
        List<Path> files = submission.files();
        if (files.size() > Submission.MOST_FILES) {
            throw new BuildFailure(BuildFailure.Reason.TOO_MANY_FILES, "" + Submission.MOST_FILES);
        }
        String extensions = ALL.stream().map(Language::extensions).collect(joining("|", "h|hpp|", ""));
        List<Source> sources = new ArrayList<>();
        for (Path file : files) {
            Path root = requireNonNull(submission.path());
            String name = (Files.isDirectory(root) ? root.relativize(file) : file.getFileName()).toString();
            if (Notebook.isOne(name)) {
                sources.add(Notebook.asPython(file, name));
            } else if (new Source(name, "").hasExtension(extensions)) {
                sources.add(Source.read(file, name));
            }
        }
        return sources;
    }

    /** Returns the language of the first file that has one. */
    public static Optional<Language> of(List<Source> sources) {
        return sources.stream()
                .flatMap(source -> ALL.stream().filter(language -> source.hasExtension(language.extensions())))
                .findFirst();
    }

    public static Build build(Submission submission, List<Source> sources, ChildProcess child, Language.Options options)
            throws IOException, BuildFailure {
        if (submission.path() == null) {
            return new ShellCommand()
                    .build(List.of(new Source("command.sh", submission.name())), child.inNewFolder(), options);
        }
        Language language = of(sources).orElse(null);
        if (language == null) {
            List<Path> files = submission.files();
            if (files.size() == 1 && files.get(0).toString().endsWith(".jar")) {
                return JAVA.ofJar(files.get(0), child.inNewFolder());
            }
            throw unknownLanguage(files);
        }
        if (sources.stream().allMatch(source -> source.text().isBlank())) {
            throw new BuildFailure(
                    BuildFailure.Reason.EMPTY_SOURCE, sources.get(0).name());
        }
        return language.build(sources, child.inNewFolder(), options);
    }

    private static BuildFailure unknownLanguage(List<Path> files) {
        for (Path file : files) {
            String command =
                    COMMANDS.get(FilenameUtils.getExtension(file.toString()).toLowerCase(Locale.ROOT));
            if (command != null) {
                String filled = command.replace("FILE", Invocation.inCommand(file));
                return new BuildFailure(BuildFailure.Reason.OTHER_LANGUAGE, filled + " {n}");
            }
        }
        Stream<String> names = files.stream().map(file -> String.valueOf(file.getFileName()));
        return new BuildFailure(BuildFailure.Reason.NO_SOURCE, names.collect(joining(", ")));
    }

    /** Tells whether a language's tools can build and run a program that is known to be right. It asks only once. */
    public static boolean works(Language language, ChildProcess child) {
        return WORKS.computeIfAbsent(language, same -> {
            try {
                Build build = language.build(
                        List.of(language.knownGood()), child.inNewFolder(), new Language.Options(null, false));
                return !build.main().isEmpty()
                        && build.child()
                                .withTimeout(Duration.ofSeconds(20))
                                .run(build.main())
                                .out()
                                .ends()
                                .strip()
                                .equals("92");
            } catch (IOException | BuildFailure e) {
                return false;
            }
        });
    }
}
