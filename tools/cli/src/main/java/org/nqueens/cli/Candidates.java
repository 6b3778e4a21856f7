package org.nqueens.cli;

import java.util.Iterator;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.nqueens.api.Algorithm;
import org.nqueens.compare.RaceFormat;
import org.nqueens.runner.Catalog;
import org.nqueens.runner.Question;
import org.nqueens.runner.Text;
import org.nqueens.runner.boards.BoardFormat;
import org.nqueens.runner.output.Report;
import org.nqueens.trace.TraceFormat;

/** The values that a shell offers when it completes an option. */
abstract class Candidates implements Iterable<String> {

    private final Supplier<Stream<String>> values; // not worked out unless a script is being written

    private Candidates(Supplier<Stream<String>> values) {
        this.values = values;
    }

    private Candidates(Enum<?>[] constants) {
        this(() -> Stream.of(constants).map(Text::id));
    }

    @Override
    public Iterator<String> iterator() {
        return values.get().iterator();
    }

    static final class Algorithms extends Candidates {
        Algorithms() {
            super(() -> Catalog.installed().all().stream().map(Algorithm::name));
        }
    }

    static final class Tasks extends Candidates {
        Tasks() {
            super(Question.values());
        }
    }

    static final class BoardFormats extends Candidates {
        BoardFormats() {
            super(BoardFormat.values());
        }
    }

    static final class ReportFormats extends Candidates {
        ReportFormats() {
            super(Report.Format.values());
        }
    }

    static final class RaceFormats extends Candidates {
        RaceFormats() {
            super(RaceFormat.values());
        }
    }

    static final class TraceFormats extends Candidates {
        TraceFormats() {
            super(TraceFormat.values());
        }
    }
}
