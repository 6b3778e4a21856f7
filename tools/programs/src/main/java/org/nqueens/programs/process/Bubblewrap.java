package org.nqueens.programs.process;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nqueens.formats.BadInput;

/**
 * The command line on which bubblewrap confines one of a class's programs. It sees the system and the toolchains
 * read-only, and one folder of its own. It has no network, and sees no other process.
 */
public final class Bubblewrap {
    /** What an installation holds. The rest of its folder, which may be a home or a course, is not shown. */
    private static final Pattern INSTALLED =
            Pattern.compile("s?bin|lib(32|64|exec)?|include|pyvenv\\.cfg|.*-linux-gnu");

    /** A command of that name may be a shim, such as pyenv's, so each interpreter says where it and its packages are. */
    private static final List<List<String>> WHERE = List.of(
            List.of(
                    "python3",
                    "-I",
                    "-c",
                    "import site, sys; print(sys.executable, site.getusersitepackages(), sep='\\n')"),
            List.of("node", "-p", "process.execPath"));

    private static final List<String> COMPILERS = List.of("gcc", "g++", "clang", "clang++");

    private static @Nullable List<String> walls; // worked out once

    private Bubblewrap() {}

    /**
     * Tells whether the programs at a path must be confined, as those of a class are.
     *
     * @throws BadInput if they must and cannot be
     */
    public static boolean isNeeded(Path path, boolean asOne, boolean isTrusted) {
        boolean isAClass = !asOne && (Files.isDirectory(path) || path.toString().matches("(?is).*\\.zip"));
        if (isAClass && !isTrusted && !works()) {
            throw new BadInput(
                    "a class is run under bubblewrap, which is missing or cannot start; on Debian or Ubuntu: apt install bubblewrap"
                            + "\nIn a container, or for code that you trust, add --trust.");
        }
        return isAClass && !isTrusted;
    }

    /** A container often forbids what bubblewrap needs, so it is tried. */
    public static boolean works() {
        return ChildProcess.isInstalled("bwrap")
                && ChildProcess.linesOf(join(walls(), List.of("--chdir", "/", "echo", "yes")))
                        .equals(List.of("yes"));
    }

    /** Returns a command that can write only to a folder and to one file. That file is a mount, so no link can take its place. */
    static List<String> around(List<String> command, Path folder, Path file) {
        List<String> own = Stream.of("--bind", folder, folder, "--bind", file, file, "--remount-ro", "/", "--")
                .map(String::valueOf)
                .toList();
        return join(join(walls(), own), command);
    }

    private static List<String> join(List<String> start, List<String> end) {
        return Stream.concat(start.stream(), end.stream()).toList();
    }

    private static synchronized List<String> walls() {
        if (walls == null) {
            List<String> words = new ArrayList<>(List.of(
                    "bwrap --unshare-all --die-with-parent --new-session --cap-drop ALL --dev /dev --proc /proc --tmpfs /tmp"
                            .split(" ")));
            List<Path> interpreters = WHERE.stream()
                    .flatMap(question -> ChildProcess.linesOf(question).stream())
                    .map(Path::of)
                    .toList();
            for (Path path : readable(interpreters)) {
                words.addAll(List.of("--ro-bind", path.toString(), path.toString()));
            }
            Stream<String> first =
                    interpreters.stream().filter(Files::isRegularFile).map(file -> String.valueOf(file.getParent()));
            words.addAll(List.of("--setenv", "PATH", first.collect(joining(":", "", ":" + System.getenv("PATH")))));
            walls = List.copyOf(words);
        }
        return walls;
    }

    private static NavigableSet<Path> readable(List<Path> interpreters) {
        NavigableSet<Path> paths = new TreeSet<>(interpreters);
        Stream.of("/etc", "/usr/share", System.getProperty("java.home"))
                .map(Path::of)
                .forEach(paths::add);
        Stream.of(System.getProperty("java.class.path").split(":"))
                .filter(entry -> !entry.isEmpty())
                .map(entry -> Path.of(entry).toAbsolutePath().normalize())
                .forEach(paths::add);
        Stream<Path> programs = Stream.concat(
                        interpreters.stream(), COMPILERS.stream().flatMap(name -> ChildProcess.find(name).stream()))
                .filter(Files::isRegularFile)
                .flatMap(program -> Stream.of(program, real(program)));
        Stream.concat(
                        Stream.of("/", "/usr", "/usr/local").map(Path::of),
                        programs.map(program -> program.resolve("../..").normalize()))
                .flatMap(prefix -> Stream.ofNullable(prefix.toFile()
                        .listFiles((folder, name) -> INSTALLED.matcher(name).matches())))
                .flatMap(Stream::of)
                .forEach(part -> paths.add(part.toPath()));
        NavigableSet<Path> outermost = new TreeSet<>();
        paths.stream()
                .filter(Files::exists)
                .filter(path -> outermost.stream().noneMatch(path::startsWith))
                .forEachOrdered(outermost::add);
        return outermost;
    }

    private static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
