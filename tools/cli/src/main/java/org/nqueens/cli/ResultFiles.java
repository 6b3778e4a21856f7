package org.nqueens.cli;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.nqueens.compare.charts.ResultFormat;
import org.nqueens.formats.BadInput;
import org.nqueens.formats.output.Output;
import org.nqueens.formats.output.PartialFile;

/** The open outputs of a race or an experiment, each with its format. */
final class ResultFiles implements AutoCloseable {

    private record Opened(OutputOption option, ResultFormat format, Output output) {}

    private final List<Opened> all = new ArrayList<>();
    private final Terminal terminal;

    /** Opens every file, or standard output if there is none, so that a bad one is refused before any work is done. */
    ResultFiles(List<Path> files, @Nullable String format, List<Path> inputs, Terminal terminal) {
        this.terminal = terminal;
        if (format != null && files.size() > 1) {
            throw new BadInput(
                    "--format goes with one -o at most; several files take their formats from their extensions");
        }
        for (Path file : files.isEmpty() ? List.of(Path.of("-")) : files) {
            OutputOption option = new OutputOption();
            option.file = file;
            all.add(new Opened(option, option.format(format, ResultFormat.TABLE), option.open(terminal, inputs)));
        }
    }

    /** Starts a partial file beside the first of them that is a file, and no device or pipe. */
    @Nullable
    PartialFile partialFile() {
        return all.stream()
                .filter(each -> each.output.isHiddenUntilFinished())
                .findFirst()
                .map(each -> new PartialFile(requireNonNull(each.option.file)))
                .orElse(null);
    }

    /**
     * Writes the report to each, and puts its warnings on stderr unless they have just been shown in it. An incomplete
     * report never replaces a file, and its rows are then kept in the partial one.
     */
    void write(
            BiConsumer<ResultFormat, Consumer<String>> report,
            List<String> warnings,
            boolean isComplete,
            @Nullable PartialFile partial) {
        terminal.progress("");
        List<Opened> spared = all.stream()
                .filter(each -> !isComplete
                        && each.output.isHiddenUntilFinished()
                        && Files.exists(requireNonNull(each.option.file)))
                .toList();
        spared.forEach(each -> terminal.error("interrupted, so " + each.option.file + " was left as it was; "
                + requireNonNull(partial).whereTheRowsAre()));
        boolean shown = false;
        // Files go first, since a reader that closes its pipe ends the command.
        all.sort(Comparator.comparing(each -> !each.output.isHiddenUntilFinished()));
        for (Opened each : all.stream().filter(each -> !spared.contains(each)).toList()) {
            report.accept(each.format, each.output::write);
            each.output.finish();
            shown |= !each.output.isHiddenUntilFinished()
                    && (each.format == ResultFormat.TABLE || each.format == ResultFormat.MARKDOWN);
        }
        if (!shown) {
            warnings.forEach(terminal::note);
        }
        if (partial != null && spared.isEmpty()) {
            partial.discard();
        }
    }

    @Override
    public void close() {
        all.forEach(each -> each.output.close());
    }
}
