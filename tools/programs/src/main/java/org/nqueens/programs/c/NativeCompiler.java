package org.nqueens.programs.c;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.nqueens.formats.Template;
import org.nqueens.programs.Build;
import org.nqueens.programs.BuildFailure;
import org.nqueens.programs.Source;
import org.nqueens.programs.process.ChildProcess;
import org.nqueens.programs.process.Execution;

/**
 * Runs a C or C++ compiler. A build for checking has bounds checks, since an index that is off by one otherwise passes
 * or fails by luck. A build for timing has none.
 */
final class NativeCompiler {
    private static final List<String> CHECKS = List.of(
            "-O1",
            "-g1",
            "-D_GLIBCXX_ASSERTIONS",
            "-D_GLIBCXX_DEBUG",
            "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG",
            "-fsanitize=address,bounds",
            "-fno-sanitize-recover=bounds");
    private static final Pattern ERROR =
            Pattern.compile("(?m)^\\S.*(error:|undefined reference).*(\\R\\s+\\d+ \\|.*)?");
    private static final Pattern MISSING_HEADER = Pattern.compile(
            "fatal error: '?([\\w./+-]+)'?(?:: No such file| file not found)[^\\n]*\\n[^\\n]*#\\h*include\\h*(.)");

    /** What clang refuses and gcc only warns of. gcc passes over the names that it does not know. */
    private static final String LENIENT =
            "-fpermissive -Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion -Wno-incompatible-pointer-types -Wno-return-mismatch -Wno-narrowing -Wno-register";

    private static final Map<List<String>, Boolean> WORKS = new ConcurrentHashMap<>(); // by compiler and flags

    private final ChildProcess child;
    private final boolean isC;
    private final String compiler;
    private final List<String> flags = new ArrayList<>();
    final boolean lacksSanitizer;

    NativeCompiler(ChildProcess child, boolean isC, boolean forTiming, boolean openMp)
            throws IOException, BuildFailure {
        this.child = child.withTimeout(Duration.ofSeconds(60));
        this.isC = isC;
        compiler = isC
                ? BuildFailure.installed("gcc", "clang", "cc").get(0)
                : BuildFailure.installed("g++", "clang++", "c++").get(0);
        new Source(".support.c", Template.read(NativeCompiler.class, "support.c")).copyTo(child.folder());
        new Source(".include/bits/stdc++.h", Template.read(NativeCompiler.class, "headers.h")).copyTo(child.folder());
        if (openMp && !supports(List.of("-fopenmp"))) {
            throw new BuildFailure(BuildFailure.Reason.PACKAGE_MISSING, "OpenMP");
        }
        lacksSanitizer = !forTiming && !supports(CHECKS);
        flags.addAll(List.of(LENIENT.split(" ")));
        flags.addAll(forTiming || lacksSanitizer ? List.of("-O2") : CHECKS);
        flags.addAll(openMp ? List.of("-fopenmp") : List.of());
    }

    /** Tries options on an empty program, since some systems lack them and on some the checks fail at random. */
    private boolean supports(List<String> options) {
        return WORKS.computeIfAbsent(Build.command(List.of(compiler), options.toArray()), this::buildsWhatRuns);
    }

    private boolean buildsWhatRuns(List<String> command) {
        try {
            Files.writeString(child.folder().resolve(".probe.c"), "int main(void) { return 0; }");
            boolean works = child.run(Build.command(command, ".probe.c", ".support.c", "-o", ".probe"))
                    .succeeded();
            for (int i = 0; i < 8 && works; i++) {
                works = child.withTimeout(Duration.ofSeconds(5))
                        .run(List.of(child.folder().resolve(".probe").toString()))
                        .succeeded();
            }
            return works;
        } catch (IOException e) {
            return false;
        }
    }

    /** Tries a recent standard, then an older one, since each rejects some programs that the other takes. */
    List<String> compile(String executable, List<String> files) throws IOException, BuildFailure {
        List<String> built = List.of(child.folder().resolve("." + executable).toString());
        // Most C++ needs neither the latest standard nor all of bits/stdc++.h, and without them compiles in half the
        // time.
        if (!isC
                && run("gnu++17", "-I.include -Werror=return-type", executable, files)
                        .succeeded()) {
            return built;
        }
        String errors = "";
        for (String standard : isC ? List.of("gnu17", "gnu2x") : List.of("gnu++2b", "gnu++14")) {
            Execution compilation = run(standard, isC ? "-Wmain" : "-Werror=return-type", executable, files);
            if (isC && compilation.err().matches("(?s).*return type of .main. is not.*")) {
                // Its exit code would be whatever its last call left behind, so support.c calls it and returns 0.
                compilation = run(standard, "-Dmain=nqueens_void_main", executable, files);
            }
            if (!isC && compilation.err().contains("return-type]")) {
                // Optimised C++ runs on past the end of a function that lacks its return.
                compilation = run(standard, "-O0", executable, files);
            }
            if (!isC
                    && compilation
                            .err()
                            .matches(
                                    "(?s).*(did you forget to|is not a member of|no (member|template) named|undeclared identifier|undefined template).*")) {
                // Its author's compiler brought that header in unasked.
                compilation = run(standard, "-includebits/stdc++.h", executable, files);
            }
            if (compilation.succeeded()) {
                return built;
            } else if (compilation.ending().isLimit()) {
                throw new BuildFailure(BuildFailure.Reason.COMPILER_STOPPED, compiler);
            }
            errors = errors.isEmpty() ? compilation.err().replaceAll("[\u2018\u2019]", "'") : errors;
        }
        throw failure(errors);
    }

    private Execution run(String standard, String lastFlags, String executable, List<String> files) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                compiler, "-std=" + standard, "-fmax-errors=3", "-I.", "-idirafter.include", "-o", "." + executable));
        Stream.of(flags, List.of(lastFlags.split(" ")), files, List.of(".support.c", "-lm", "-pthread"))
                .forEach(command::addAll);
        return child.run(command);
    }

    private BuildFailure failure(String errors) throws IOException {
        String shown = ERROR.matcher(errors)
                .results()
                .limit(3)
                .map(MatchResult::group)
                .collect(joining("\n"))
                .replaceAll("(?m)^\\./", "");
        Matcher header = MISSING_HEADER.matcher(errors);
        if (header.find() && (header.group(2).equals("<") || header.group(1).matches("stdafx.h|pch.h|conio.h|mpi.h"))) {
            return new BuildFailure(BuildFailure.Reason.PACKAGE_MISSING, header.group(1));
        }
        // On macOS the command gcc is clang, so the compiler gives its own name.
        String version = child.run(List.of(compiler, "--version")).out().ends();
        return BuildFailure.ofCompiler(version.lines().findFirst().orElse(compiler), shown);
    }
}
