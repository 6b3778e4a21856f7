package org.nqueens.programs.java;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Counter;
import org.nqueens.api.Estimator;
import org.nqueens.api.Finder;
import org.nqueens.engine.settings.Settings;
import org.nqueens.formats.BadInput;
import org.nqueens.programs.ScratchFolder;
import org.nqueens.programs.Source;

/** Finds the algorithms in a user's {@code .java} file, jar or folder of classes. No service file is needed. */
public final class Plugins {

    private Plugins() {}

    /** Loads a plug-in into this process, and so runs its code with the user's rights. */
    public static List<Algorithm> load(Path path) {
        try {
            List<Algorithm> algorithms = new ArrayList<>();
            List<Class<?>> classes = classesIn(compiled(path));
            for (Class<?> type : algorithmsAmong(classes)) {
                Constructor<?> constructor = type.getDeclaredConstructor();
                constructor.setAccessible(true);
                Algorithm algorithm = (Algorithm) constructor.newInstance();
                Settings unused = new Settings(algorithm); // refuses a field that cannot be a setting
                algorithms.add(algorithm);
            }
            Optional<Class<?>> any =
                    classes.stream().filter(Plugins::isAlgorithm).findFirst();
            if (any.isEmpty()) {
                throw new BadInput(
                        path + " has no class that implements Solver, Counter, Finder or Estimator"
                                + "\nA LeetCode-style or standalone program can be given to 'nqueens check' and 'nqueens compare'.");
            } else if (algorithms.isEmpty()) {
                throw new BadInput("the class " + any.get().getName()
                        + " needs a constructor without arguments; make its parameters fields marked with @Setting");
            }
            return algorithms;
        } catch (IOException e) {
            throw BadInput.cannot("load the plug-in", path, e);
        } catch (ReflectiveOperationException | LinkageError e) {
            throw new BadInput("cannot load the plug-in " + path + ": " + requireNonNullElse(e.getCause(), e), e);
        }
    }

    /** Returns where a plug-in's classes are, compiling it first if it is source. */
    private static Path compiled(Path path) throws IOException {
        if (!path.toString().toLowerCase(Locale.ROOT).endsWith(".java")) {
            return path.toAbsolutePath();
        }
        if (!Javac.isAvailable()) {
            throw new BadInput("cannot compile " + path + ": this Java has no compiler; use a JDK");
        }
        Source source = Source.read(path, path.toString());
        Path classes = new ScratchFolder().newFolder(); // classes are loaded from it until Java exits
        List<Javac.CompileError> errors = Javac.compile(List.of(source), Javac.ownClassPath(), classes);
        if (!errors.isEmpty()) {
            throw new BadInput("the plug-in does not compile\n" + errors.get(0).message());
        }
        return classes;
    }

    /** Loads the classes of a jar or a folder, running none of their code. Those that need a missing one are left out. */
    static List<Class<?>> classesIn(Path path) throws IOException {
        ClassLoader loader = new URLClassLoader(new URL[] {path.toUri().toURL()}, Plugins.class.getClassLoader());
        List<Class<?>> classes = new ArrayList<>();
        for (String file : filesIn(path).stream()
                .filter(name -> name.endsWith(".class") && !name.contains("-"))
                .sorted()
                .toList()) {
            try {
                Class<?> type =
                        Class.forName(file.replaceFirst("\\.class$", "").replaceAll("[/\\\\]", "."), false, loader);
                Method[] unused = type.getDeclaredMethods(); // fails now, not later, if they need a missing class
                if (loader.equals(type.getClassLoader())) {
                    classes.add(type);
                }
            } catch (UnsupportedClassVersionError e) {
                throw new IOException("it was compiled for a newer Java than this one", e);
            } catch (ClassNotFoundException | LinkageError e) {
                // A jar often holds optional classes whose own dependencies are absent.
            }
        }
        return classes;
    }

    private static List<String> filesIn(Path path) throws IOException {
        if (Files.isDirectory(path)) {
            try (Stream<Path> files = Files.walk(path)) {
                return files.map(file -> path.relativize(file).toString()).toList();
            }
        }
        try (ZipFile jar = new ZipFile(path.toFile())) {
            return jar.stream().map(ZipEntry::getName).toList();
        }
    }

    static boolean isAlgorithm(Class<?> type) {
        return (Finder.class.isAssignableFrom(type)
                        || Counter.class.isAssignableFrom(type)
                        || Estimator.class.isAssignableFrom(type))
                && !Modifier.isAbstract(type.getModifiers())
                && !type.isAnonymousClass();
    }

    /** Returns the algorithms that can be made, as they have a constructor without arguments. */
    static List<Class<?>> algorithmsAmong(List<Class<?>> classes) {
        return classes.stream()
                .filter(Plugins::isAlgorithm)
                .filter(type -> Stream.of(type.getDeclaredConstructors()).anyMatch(c -> c.getParameterCount() == 0))
                .toList();
    }
}
