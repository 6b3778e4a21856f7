package org.nqueens.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Algorithm;
import org.nqueens.engine.Catalog;
import org.nqueens.programs.java.Plugins;
import picocli.CommandLine.Option;

/** The user's own algorithms. */
final class PluginOption {

    @Option(
            names = "--plugin",
            paramLabel = "PATH",
            description = "Add the algorithms in a .java file or a jar. Repeatable.")
    List<Path> paths = new ArrayList<>();

    /** The file that each of their algorithms came from, once the catalogue has been made. */
    final Map<String, Path> files = new LinkedHashMap<>();

    private @Nullable Catalog catalog;

    Catalog catalog() {
        if (catalog == null) {
            List<Algorithm> all = new ArrayList<>();
            for (Path path : paths) {
                List<Algorithm> algorithms = Plugins.load(path);
                algorithms.forEach(algorithm -> files.put(algorithm.name(), path));
                all.addAll(algorithms);
            }
            catalog = Catalog.installed().with(all);
        }
        return catalog;
    }

    /** Returns the plug-ins and some other inputs, none of which a result may overwrite. */
    List<Path> and(Collection<Path> inputs) {
        return Stream.concat(paths.stream(), inputs.stream()).toList();
    }
}
