package org.nqueens.programs.languages;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.nqueens.programs.Language;
import org.nqueens.programs.Source;

/**
 * What a submission holds if its files seem to be more than one program, such as a draft beside the final version.
 *
 * @param files those at which the programs start
 * @param language the one that is built
 * @param run the file that is run; empty if several of the language's programs are built together
 */
public record SeveralPrograms(List<String> files, String language, Optional<String> run) {
    public static Optional<SeveralPrograms> in(List<Source> sources) {
        List<String> files = Languages.ALL.stream()
                .flatMap(language -> startsIn(language, sources).stream())
                .map(Source::name)
                .sorted()
                .toList();
        List<Source> built = withoutClashes(sources);
        return Languages.of(built).filter(language -> files.size() > 1).map(language -> {
            List<Source> starts = startsIn(language, built);
            Optional<Source> run = language.fileToRun(built)
                    .or(() -> starts.size() == 1 ? Optional.of(starts.get(0)) : Optional.empty());
            return new SeveralPrograms(files, language.name(), run.map(Source::name));
        });
    }

    /** Of programs that cannot be built together, keeps the last. Its name is the likeliest to be the later draft's. */
    public static List<Source> withoutClashes(List<Source> sources) {
        List<Source> kept = new ArrayList<>(sources);
        for (Language language : Languages.ALL) {
            List<Source> starts = startsIn(language, sources);
            for (int i = 0; i < starts.size(); i++) {
                Source earlier = starts.get(i);
                if (starts.stream().skip(i + 1).anyMatch(later -> language.clash(earlier, later))) {
                    kept.remove(earlier);
                }
            }
        }
        return kept;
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
