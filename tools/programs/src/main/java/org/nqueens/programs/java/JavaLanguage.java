package org.nqueens.programs.java;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.nqueens.formats.Template;
import org.nqueens.programs.Build;
import org.nqueens.programs.BuildFailure;
import org.nqueens.programs.Crash;
import org.nqueens.programs.Language;
import org.nqueens.programs.Source;
import org.nqueens.programs.SourceHints;
import org.nqueens.programs.SourceOutline;
import org.nqueens.programs.process.ChildProcess;

/** Java sources and jars. Entry points are found by reflection, without running any of their code. */
public final class JavaLanguage implements Language {
    /** A file of further options, in the folder where a build runs. */
    private static final String JVM_OPTIONS = ".jvm-options";

    private static final Pattern ERROR = Pattern.compile(
            "(?m)^(?:Exception in thread \".*?\" )?([\\w.$]+(?:(?:Exception|Error)\\b.*|(?::.*)?(?=\\R\\tat )))\\R((?:.*\\R?)*+)");
    private static final Pattern THROWN_BY_THE_JVM = Pattern.compile(
            "java\\.lang\\.((NullPointer|ArrayIndexOutOfBounds|ArrayStore|NegativeArraySize|Arithmetic|ClassCast|IllegalMonitorState|Match)Exception|(?!Assertion)\\w+Error)");
    private static final Pattern OWN_FRAME = Pattern.compile(
            "\\s+at (?!java[.x]|jdk\\.|sun\\.|net\\.jqwik|org\\.junit|org\\.nqueens\\.(api|judge|compare|conformance|programs)\\.).*");

    /** javac also calls a slip such as {@code system.out} a package, but that is one word and stands in no import. */
    private static final Pattern ABSENT_PACKAGE =
            Pattern.compile("package (?![Jj]ava\\b)(\\w+\\.[\\w.]+|\\w+(?=.*\\n.*\\bimport\\b)) does not exist");

    @Override
    public String name() {
        return "Java";
    }

    @Override
    public String extensions() {
        return "java";
    }

    @Override
    public Source knownGood() {
        return new Source(
                "Good.java", "class Good { public static void main(String[] args) { System.out.println(92); } }");
    }

    /** A file that declares a class of the same name, as another draft does, makes no use of this one. */
    @Override
    public boolean startsAProgram(Source file, List<Source> others) {
        Set<String> own = typesIn(file);
        return !own.isEmpty()
                && others.stream()
                        .map(JavaNames::of)
                        .noneMatch(other -> own.stream()
                                .anyMatch(type -> other.used.contains(type) && !other.declared.contains(type)));
    }

    @Override
    public boolean clash(Source one, Source other) {
        return JavaNames.of(one).packageName.equals(JavaNames.of(other).packageName)
                && !Collections.disjoint(typesIn(one), typesIn(other));
    }

    private static Set<String> typesIn(Source source) {
        return JavaNames.of(source).topClasses;
    }

    @Override
    public Build build(List<Source> files, ChildProcess child, Options options) throws IOException, BuildFailure {
        if (!Javac.isAvailable()) {
            throw new BuildFailure(BuildFailure.Reason.TOOL_MISSING, "a Java compiler");
        }
        String code = ownFiles(files).stream().map(SourceOutline::code).collect(joining("\n"));
        List<Source> sources = new ArrayList<>(ownFiles(files));
        List<JavaNames> names = ownFiles(files).stream().map(JavaNames::of).toList();
        if (names.stream().anyMatch(file -> file.usesGenericPair)
                && names.stream().noneMatch(file -> file.declared.contains("Pair"))) {
            sources.add(new Source(Javac.PAIR, Template.read(JavaLanguage.class, "Pair.java.txt")));
        }
        // The suite's own jar is large, and leaving it out makes the compiler and each child start sooner.
        String libraries = names.stream().allMatch(file -> file.libraries.isEmpty())
                ? ""
                : File.pathSeparator + Javac.ownClassPath();
        List<Javac.CompileError> errors = Javac.compile(sources, child.folder() + libraries, child.folder());
        if (!errors.isEmpty()) {
            throw failure(errors);
        }
        for (Path file : classFiles(child.folder())) {
            Path stored = child.folder().resolve(file);
            Files.write(stored, Seeding.seeded(Files.readAllBytes(stored)));
        }
        copyClass(JavaHarness.class, child.folder());
        return inspect(child.folder(), "." + libraries, child, SourceHints.of(code), typesIn(sources.get(0)));
    }

    public Build ofJar(Path jar, ChildProcess child) throws IOException {
        Path copy = Files.copy(jar, child.folder().resolve("submission.jar"));
        return inspect(copy, copy + File.pathSeparator + Javac.ownClassPath(), child, SourceHints.UNKNOWN, Set.of());
    }

    private static List<Path> classFiles(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.map(folder::relativize)
                    .filter(file ->
                            file.toString().matches("[^.].*\\.class") && !file.startsWith("org/nqueens/programs"))
                    .toList();
        }
    }

    /** Copies the classes, instrumented, to a folder of their own. A child finds its classes in the folder where it runs. */
    @Override
    public Optional<Build> forRecording(Build build, boolean ofLines) throws IOException {
        Path folder = build.child().folder();
        if (!build.hints().isKnown()) {
            return Optional.empty();
        }
        List<Path> files = classFiles(folder);
        List<byte[]> classes = new ArrayList<>();
        for (Path file : files) {
            classes.add(Files.readAllBytes(folder.resolve(file)));
        }
        ChildProcess child = build.child().inNewFolder();
        Iterator<byte[]> probed =
                Instrumenter.atRecursiveCalls(classes, ofLines).iterator();
        for (Path file : files) {
            FileUtils.writeByteArrayToFile(child.folder().resolve(file).toFile(), probed.next());
        }
        copyClass(JavaHarness.class, child.folder());
        copyClass(Probe.class, child.folder());
        // A recording is over before the optimising compiler has earned back its time.
        Files.writeString(child.folder().resolve(JVM_OPTIONS), "-XX:TieredStopAtLevel=1");
        return Optional.of(Build.of(this, child, build.hints(), build.main(), build.functions()));
    }

    private static void copyClass(Class<?> type, Path folder) throws IOException {
        String file = type.getName().replace('.', '/') + ".class";
        FileUtils.copyURLToFile(
                requireNonNull(JavaHarness.class.getResource("/" + file)),
                folder.resolve(file).toFile());
    }

    private static BuildFailure failure(List<Javac.CompileError> errors) {
        for (Javac.CompileError error : errors) {
            Matcher absent = ABSENT_PACKAGE.matcher(error.message());
            if (absent.find()) {
                return new BuildFailure(BuildFailure.Reason.PACKAGE_MISSING, absent.group(1));
            }
        }
        return BuildFailure.ofCompiler(
                "that of JDK " + Runtime.version().feature(),
                errors.stream().limit(3).map(Javac.CompileError::message).collect(joining("\n")));
    }

    /** Of several mains, takes one in the types at which the program starts. */
    private Build inspect(Path path, String classPath, ChildProcess child, SourceHints hints, Set<String> start)
            throws IOException {
        List<Class<?>> classes = Plugins.classesIn(path);
        Build algorithms = new Build(this, child, hints, List.of(), List.of(), path, false);
        if (!Plugins.algorithmsAmong(classes).isEmpty()) {
            return algorithms;
        }
        List<Method> methods = classes.stream()
                .filter(type -> !type.isAnonymousClass())
                .flatMap(type -> Stream.of(type.getDeclaredMethods()))
                .filter(method -> !method.isSynthetic() && !Modifier.isAbstract(method.getModifiers()))
                .sorted(Comparator.comparing((Method method) -> Modifier.isPrivate(method.getModifiers()))
                        .thenComparing(Method::toString))
                .toList();
        Files.writeString(child.folder().resolve(JVM_OPTIONS), "");
        Function<Method, List<String>> harness = method -> Build.command(
                JavaJob.java(classPath),
                "@" + JVM_OPTIONS,
                JavaHarness.class.getName(),
                method.getDeclaringClass().getName(),
                method.getName());
        List<Build.Entry> functions = methods.stream()
                .filter(JavaHarness::takesSize)
                .map(method -> new Build.Entry(
                        method.getDeclaringClass().getSimpleName() + "." + method.getName(),
                        harness.apply(method),
                        new Build.JavaMethod(
                                path.toString(), method.getDeclaringClass().getName(), method.getName())))
                .toList();
        Optional<Method> main = methods.stream()
                .filter(JavaHarness::isMain)
                .min(Comparator.comparing(method ->
                        !start.contains(method.getDeclaringClass().getNestHost().getSimpleName())));
        if (classes.stream().anyMatch(Plugins::isAlgorithm)
                && main.isEmpty()
                && functions.stream().allMatch(function -> !function.isLeetCodes())) {
            return algorithms; // loading them tells their author what they lack
        }
        return Build.of(this, child, hints, main.map(harness).orElse(List.of()), functions);
    }

    /** Loads a method of a submission, for a child that times it. */
    public static Method load(Build.JavaMethod method) throws IOException, NoSuchMethodException {
        Class<?> type = Plugins.classesIn(Path.of(method.classes())).stream()
                .filter(found -> found.getName().equals(method.className()))
                .findFirst()
                .orElseThrow();
        return JavaHarness.find(type, method.name());
    }

    @Override
    public Optional<Crash> crashIn(String stderr) {
        return ERROR.matcher(stderr)
                .results()
                .findFirst()
                .filter(error ->
                        error.group(2).contains("\tat ") || error.group(1).startsWith("java."))
                .map(error -> Crash.of(
                        error.group(1),
                        error.group(2).lines().filter(OWN_FRAME.asMatchPredicate()),
                        isDeliberate(error.group()),
                        Map.of(
                                Crash.Kind.INPUT,
                                        error.group(2).contains("java.util.Scanner.next")
                                                ? ""
                                                : "NumberFormat|readLine|System.console|out of bounds for length [01]\\n.*\\.main\\(",
                                Crash.Kind.MACHINE,
                                        "FileNotFound|NoSuchFile|HeadlessException|NoClassDefFound|UnsatisfiedLink|Cannot run program",
                                Crash.Kind.OUT_OF_MEMORY, "OutOfMemoryError")));
    }

    private static boolean isDeliberate(String trace) {
        return !THROWN_BY_THE_JVM.matcher(trace).find()
                && trace.lines()
                        .filter(line -> line.startsWith("\tat "))
                        .limit(1)
                        .anyMatch(OWN_FRAME.asMatchPredicate());
    }
}
