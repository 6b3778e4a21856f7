package org.nqueens.check.run;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nqueens.runner.output.Template;
import org.nqueens.runner.plugins.CurlySource;
import org.nqueens.runner.plugins.Source;

/**
 * Builds C and C++. A build for checking has bounds checks, since an index that is off by one otherwise passes or fails
 * by luck; a build for timing has none.
 */
final class NativeBuilder {

    private static final Pattern MAIN = Pattern.compile("\\bmain\\s*\\(");
    private static final Pattern FUNCTION = Pattern.compile(
            "(>|\\bint|\\blong|\\bsize_t|_t|\\bauto|\\bvoid)\\s*&?\\s*\\b(\\w+)\\s*\\(\\s*(?:const\\s+)?(?:int|size_t|unsigned(?:\\s+int)?)\\s+\\w+\\s*\\)\\s*(?:const\\s*)?[{;]");
    private static final List<String> CHECKS =
            List.of("-O1", "-g", "-D_GLIBCXX_DEBUG", "-fsanitize=address,bounds", "-fno-sanitize-recover=bounds");
    private static final Map<String, Boolean> CAN_CHECK = new HashMap<>(); // by compiler

    private final Sandbox sandbox;
    private final boolean isC;
    private final String compiler;
    private final List<String> flags;

    NativeBuilder(Sandbox sandbox, boolean isC, boolean forTiming) throws IOException, Build.Failure {
        this.sandbox = sandbox.withTimeout(Duration.ofMinutes(2));
        this.isC = isC;
        List<String> compilers = isC ? List.of("gcc", "clang", "cc") : List.of("g++", "clang++", "c++");
        compiler = compilers.stream()
                .filter(Sandbox::isInstalled)
                .findFirst()
                .orElseThrow(() -> Build.Failure.missing(compilers.get(0)));
        flags = !forTiming && canCheck() ? CHECKS : List.of("-O2");
    }

    /** Tries the checks on an empty program, since some systems lack them and on some they fail at random. */
    private boolean canCheck() throws IOException {
        synchronized (CAN_CHECK) {
            if (!CAN_CHECK.containsKey(compiler)) {
                Files.writeString(sandbox.folder().resolve(".probe.c"), "int main(void) { return 0; }");
                boolean works = sandbox.run(
                                Program.with(
                                        Program.with(List.of(compiler), CHECKS.toArray()), ".probe.c", "-o", ".probe"),
                                "")
                        .succeeded();
                for (int i = 0; i < 12 && works; i++) {
                    works = sandbox.withTimeout(Duration.ofSeconds(5))
                            .run(List.of(sandbox.folder().resolve(".probe").toString()), "")
                            .succeeded();
                }
                CAN_CHECK.put(compiler, works);
            }
            return CAN_CHECK.getOrDefault(compiler, false);
        }
    }

    /** Takes sources that are already in the sandbox's folder, under their own names. */
    Build build(List<Source> sources, @Nullable String wantedEntry) throws IOException, Build.Failure {
        Build build = new Build(sources.stream()
                .map(source -> CurlySource.withoutCommentsOrStrings(source.text()))
                .collect(joining("\n")));
        List<Source> units = sources.stream()
                .filter(source -> !source.name().matches("(?i).*\\.(h|hpp)"))
                .toList();
        boolean hasMain = MAIN.matcher(build.code).find();
        if (!isC && units.size() == 1) {
            addEntries(build, units.get(0), hasMain, wantedEntry);
        }
        if (build.entries.isEmpty() && hasMain) {
            build.main = compile(
                    "program", units.stream().map(unit -> "./" + unit.name()).toList());
        }
        return build;
    }

    private void addEntries(Build build, Source source, boolean hasMain, @Nullable String wanted)
            throws IOException, Build.Failure {
        List<CurlySource.Type> types = CurlySource.types(source.text());
        for (MatchResult found : FUNCTION.matcher(CurlySource.withoutCommentsOrStrings(source.text()))
                .results()
                .toList()) {
            String function = found.group(2);
            Optional<String> owner = types.stream()
                    .filter(type -> type.start() < found.start() && found.start() < type.end())
                    .map(CurlySource.Type::name)
                    .findFirst();
            String name = owner.map(type -> type + ".").orElse("") + function;
            boolean certain = !found.group(1).equals("void")
                    && (found.group(1).matches(">|auto") ? Build.WELL_KNOWN_LISTER : Build.WELL_KNOWN_COUNTER)
                            .matcher(function)
                            .matches();
            boolean worthABuild = wanted == null
                    ? certain
                            || (!hasMain
                                    && build.entries.isEmpty()
                                    && !Build.WELL_KNOWN_LISTER
                                            .matcher(build.code)
                                            .find()
                                    && Build.PROMISING.matcher(function).matches())
                    : wanted.equals(name) || wanted.equals(function);
            if (worthABuild
                    && build.entries.stream().noneMatch(entry -> entry.name().equals(name))) {
                String executable = "entry" + build.entries.size();
                Files.writeString(
                        sandbox.folder().resolve(".harness.cpp"),
                        Template.fill(
                                NativeBuilder.class,
                                "harness.cpp",
                                Map.of(
                                        "file",
                                        source.name(),
                                        "source",
                                        source.text(),
                                        "mark",
                                        Program.MARK,
                                        "call",
                                        owner.map(type -> "(new " + type + "())->")
                                                        .orElse("")
                                                + function)));
                build.entries.add(new Build.Entry(
                        name,
                        certain,
                        Program.function(name + "(n)", compile(executable, List.of(".harness.cpp")), null)));
            }
        }
    }

    /** Tries a recent standard, then an older one, since each rejects some programs that the other takes. */
    private List<String> compile(String executable, List<String> files) throws IOException, Build.Failure {
        String errors = "";
        for (String standard : isC ? List.of("gnu17") : List.of("gnu++20", "gnu++14")) {
            List<String> command = new ArrayList<>(
                    List.of(compiler, "-std=" + standard, "-w", "-fmax-errors=3", "-I.", "-o", "." + executable));
            Stream.of(flags, files, List.of("-lm", "-pthread")).forEach(command::addAll);
            Execution compilation = sandbox.run(command, "");
            if (compilation.succeeded()) {
                return List.of(sandbox.folder().resolve("." + executable).toString());
            }
            errors = errors.isEmpty() ? compilation.err() : errors;
        }
        List<String> lines = errors.lines()
                .filter(line -> line.matches(".*(error|undefined reference).*|\\s+\\d+ \\|.*"))
                .limit(6)
                .toList();
        throw new Build.Failure(
                true,
                lines.isEmpty()
                        ? "the compiler ran out of time or memory"
                        : String.join("\n", lines).replaceAll("(?m)^\\./", ""));
    }
}
