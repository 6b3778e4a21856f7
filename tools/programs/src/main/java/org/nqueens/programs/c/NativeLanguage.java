package org.nqueens.programs.c;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.nqueens.formats.Template;
import org.nqueens.programs.Build;
import org.nqueens.programs.BuildFailure;
import org.nqueens.programs.Crash;
import org.nqueens.programs.Language;
import org.nqueens.programs.Source;
import org.nqueens.programs.SourceHints;
import org.nqueens.programs.SourceOutline;
import org.nqueens.programs.process.ChildProcess;

/** C or C++. Each function that is called costs a build of its own, inside {@code harness.c} or {@code harness.cpp}. */
public record NativeLanguage(boolean isC) implements Language {
    private static final Pattern MAIN = Pattern.compile("\\bmain\\s*\\(");

    /** A function of one integer, or LeetCode's C signature, which adds two pointers. */
    private static final Pattern FUNCTION = Pattern.compile(
            "(>|\\bint|\\blong|_t|\\bauto|\\bvoid|\\*)\\s*&?\\s*\\b(\\w+)\\s*\\(\\s*(?:const\\s+)?(?:int|size_t|unsigned(?:\\s+int)?)\\s+\\w+\\s*"
                    + "(,\\s*int\\s*\\*\\s*\\w+\\s*,\\s*int\\s*\\*\\s*\\*\\s*\\w+\\s*)?\\)\\s*(?:const\\s*)?[{;]");

    private static final Pattern ERROR = Pattern.compile(
            "(?<=: runtime error: ).*|(?<=Error: )attempt[^.]*|what\\(\\): .*|(?<=abi: )terminating .*|terminate called after .*+(?!\\s+what)|Assertion .* failed|(?<= failed: ).*|(?<=ERROR: AddressSanitizer: )[\\w-]+");
    private static final Pattern OWN_FRAME = Pattern.compile(
            "#\\d+ \\S+ in (?!__|.* /usr/)([\\w:~]+).* (?:\\S*/\\.build\\d+/)?(?:\\./)?(?!harness|[./])([^ ].*:\\d+)|(?m)^(?:\\./)?()(\\S+:\\d+):\\d+(?=: runtime error)");

    /** A failed assert(), or a throw, at a line of the author's. The library's lines have full paths or none. */
    private static final Pattern DELIBERATE = Pattern.compile(
            "(?m)^\\S+: (?!/|malloc\\.c).*: Assertion `|(?:in (?:__interceptor_)?__cxa_throw.*\\s+)++#\\d+ \\S+ in (?!__|std::__throw|.* /usr/).*:\\d+$");

    @Override
    public String name() {
        return isC ? "C" : "C++";
    }

    @Override
    public String extensions() {
        return isC ? "c" : "cc|cpp|cxx|c\\+\\+";
    }

    @Override
    public boolean hasSlowChecks() {
        return true;
    }

    @Override
    public Source knownGood() {
        return new Source(
                isC ? "good.c" : "good.cpp",
                "#include <" + (isC ? "stdio.h" : "cstdio") + ">\nint main(void) { puts(\"92\"); }\n");
    }

    @Override
    public boolean startsAProgram(Source file, List<Source> others) {
        return MAIN.matcher(SourceOutline.code(file)).find() || file.text().contains("class Solution");
    }

    @Override
    public boolean clash(Source one, Source other) {
        return MAIN.matcher(SourceOutline.code(one)).find()
                && MAIN.matcher(SourceOutline.code(other)).find();
    }

    @Override
    public Build build(List<Source> files, ChildProcess child, Options options) throws IOException, BuildFailure {
        List<Source> units = ownFiles(Source.copyAll(files, child.folder()));
        String code = files.stream().map(SourceOutline::code).collect(joining("\n"));
        NativeCompiler compiler =
                new NativeCompiler(child, isC, options.forTiming(), code.matches("(?s).*(pragma\\s+omp|omp\\.h).*"));
        boolean hasMain = MAIN.matcher(code).find();
        List<Build.Entry> functions = new ArrayList<>();
        List<String> main = List.of();
        BuildFailure failure = null;
        try {
            List<String> paths = units.stream().map(unit -> "./" + unit.name()).toList();
            main = hasMain ? compiler.compile("program", paths) : main;
        } catch (BuildFailure e) {
            failure = e; // it may lack the headers that a harness supplies
        }
        Map<Build.Entry, MatchResult> all = units.size() == 1 ? functionsIn(units.get(0)) : Map.of();
        for (Map.Entry<Build.Entry, MatchResult> found : all.entrySet()) {
            Build.Entry entry = found.getKey();
            boolean isCalled = options.entry() != null
                    ? entry.isNamed(options.entry())
                    : entry.isLeetCodes() || (!hasMain && all.size() == 1);
            try {
                functions.add(
                        isCalled
                                ? wrap(
                                        units.get(0),
                                        found.getValue(),
                                        compiler,
                                        child.folder(),
                                        "entry" + functions.size())
                                : entry);
            } catch (BuildFailure e) {
                failure = requireNonNullElse(failure, e);
            }
        }
        if (failure != null
                && main.isEmpty()
                && functions.stream().allMatch(entry -> entry.harness().isEmpty())) {
            throw failure;
        }
        return new Build(this, child, SourceHints.of(code), main, functions, null, compiler.lacksSanitizer);
    }

    private Map<Build.Entry, MatchResult> functionsIn(Source source) {
        Map<Build.Entry, MatchResult> all = new LinkedHashMap<>();
        FUNCTION.matcher(SourceOutline.code(source))
                .results()
                .filter(found -> found.group(1).equals("*") == (found.group(3) != null))
                .forEach(found -> all.putIfAbsent(new Build.Entry(name(source, found), List.of(), null), found));
        return all;
    }

    private String name(Source source, MatchResult function) {
        return SourceOutline.ownerAt(source, function.start()) + function.group(2);
    }

    private Build.Entry wrap(
            Source source, MatchResult function, NativeCompiler compiler, Path folder, String executable)
            throws IOException, BuildFailure {
        String name = name(source, function);
        String harness = isC ? "harness.c" : "harness.cpp";
        Map<String, Object> slots = Map.ofEntries(
                Map.entry("file", source.name()),
                Map.entry("source", source.text()),
                Map.entry("call", name.replaceFirst("(.*)\\.", "(new $1())->")),
                Map.entry("listsBoards", function.group(3) == null ? 0 : 1),
                Map.entry("isVoid", function.group(1).equals("void") ? 1 : 0));
        Files.writeString(folder.resolve("." + harness), Template.fill(NativeLanguage.class, harness, slots));
        return new Build.Entry(name, compiler.compile(executable, List.of("." + harness)), null);
    }

    @Override
    public Optional<Crash> crashIn(String stderr) {
        Stream<String> frames = OWN_FRAME
                .matcher(stderr)
                .results()
                .map(frame -> frame.group(1) == null
                        ? "at " + frame.group(4)
                        : "at " + frame.group(1) + " (" + frame.group(2) + ")");
        boolean inParsing = stderr.matches("(?s).*#[0-2] \\S+ in \\S*(strto[ld]|atoi|scanf|fgets|fclose).*");
        return ERROR.matcher(stderr)
                .results()
                .findFirst()
                .map(error -> Crash.of(
                        error.group().replaceAll("\\s+", " "),
                        frames,
                        DELIBERATE.matcher(stderr).find(),
                        Map.of(
                                Crash.Kind.INPUT,
                                inParsing ? "SEGV" : "sto[il]|construction from null|null not valid",
                                Crash.Kind.OUT_OF_MEMORY,
                                "bad_alloc|out-of-memory")));
    }
}
