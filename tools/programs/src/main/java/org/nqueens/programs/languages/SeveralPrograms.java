package org.nqueens.programs.languages;

import java.util.List;
import java.util.Optional;
import org.nqueens.programs.Language;
import org.nqueens.programs.Source;

/**
 * What a submission holds if its files seem to be more than one program, such as a draft beside the final version.
 *
 * @param files those at which the programs start
 * @param language the one that is built
 * @param run the file that is run; empty if all the language's files are built together
 */
public record SeveralPrograms(List<String> files, String language, Optional<String> run) {
    public static Optional<SeveralPrograms> in(List<Source> sources) {
        List<Source> written = sources.stream()
                .filter(source -> !source.text().isBlank() && !source.isTest())
                .toList();
        List<String> files = Languages.ALL.stream()
                .flatMap(language -> startsIn(language, language.ownFiles(written)).stream())
                .map(Source::name)
                .sorted()
                .toList();
        return Languages.of(sources)
                .filter(language -> files.size() > 1)
                .map(language -> new SeveralPrograms(
                        files, language.name(), language.fileToRun(sources).map(Source::name)));
    }

    private static List<Source> startsIn(Language language, List<Source> files) {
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
