package org.nqueens.programs.languages;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import org.nqueens.programs.BuildFailure;
import org.nqueens.programs.Language;
import org.nqueens.programs.Source;

/** Tells apart the programs among a submission's files, such as a draft and the final version. */
public final class SeveralPrograms {

    private SeveralPrograms() {}

    /** Returns the files of each program, the one at which it starts first. There is always at least one list. */
    public static List<List<Source>> in(List<Source> sources) {
        List<List<Source>> programs = new ArrayList<>();
        for (Language language : Languages.ALL) {
            List<Source> starts = startsIn(language, sources);
            for (Source start : starts) {
                List<Source> files = new ArrayList<>(List.of(start));
                for (Source other : sources) {
                    boolean clashes = !other.equals(start)
                            && starts.contains(other)
                            && files.stream().anyMatch(kept -> starts.contains(kept) && language.clash(kept, other));
                    if (!other.equals(start) && !clashes) {
                        files.add(other);
                    }
                }
                programs.add(files);
            }
        }
        return programs.isEmpty() ? List.of(sources) : programs;
    }

    /** Returns those that an entry such as {@code final.py} or {@code Solver.main} names. */
    public static List<List<Source>> named(@Nullable String entry, List<List<Source>> programs) {
        return programs.stream()
                .filter(files -> !files.isEmpty()
                        && entry != null
                        && (entry.equalsIgnoreCase(files.get(0).name())
                                || entry.equalsIgnoreCase(files.get(0).fileName())
                                || (programs.size() > 1
                                        && entry.equals(FilenameUtils.getBaseName(
                                                        files.get(0).name()) + ".main"))))
                .toList();
    }

    /** Returns the files of the only program. Which of several is meant is for a person to say. */
    public static List<Source> only(List<List<Source>> programs) throws BuildFailure {
        if (programs.size() > 1) {
            throw new BuildFailure(
                    BuildFailure.Reason.SEVERAL_PROGRAMS,
                    programs.stream().map(files -> files.get(0).name()).collect(joining(", ")));
        }
        return programs.get(0);
    }

    private static List<Source> startsIn(Language language, List<Source> sources) {
        List<Source> files = language.ownFiles(sources).stream()
                .filter(source -> !source.text().isBlank() && !source.isTest())
                .toList();
        return files.stream()
                .filter(file -> files.size() == 1
                        || language.startsAProgram(
                                file,
                                files.stream()
                                        .filter(other -> !other.equals(file))
                                        .toList()))
                .toList();
    }
}
