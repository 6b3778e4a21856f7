package org.nqueens.cli;

import java.util.Iterator;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.nqueens.api.Algorithm;
import org.nqueens.compare.charts.ResultFormat;
import org.nqueens.engine.Catalog;
import org.nqueens.engine.Task;
import org.nqueens.formats.Text;
import org.nqueens.formats.boards.BoardFormat;
import org.nqueens.formats.output.Report;
import org.nqueens.grading.report.CheckFormat;
import org.nqueens.trace.TraceFormat;

/** The values that a shell offers when it completes an option. */
abstract class Completions implements Iterable<String> {

    private final Supplier<Stream<String>> values; // not worked out unless a script is being written

    private Completions(Supplier<Stream<String>> values) {
        this.values = values;
    }

    private Completions(Enum<?>[] constants) {
        this(() -> Stream.of(constants).map(Text::id));
    }

    @Override
    public Iterator<String> iterator() {
        return values.get().iterator();
    }

    static final class Algorithms extends Completions {
        Algorithms() {
            super(() -> Catalog.installed().all().stream().map(Algorithm::name));
        }
    }

    static final class Tasks extends Completions {
        Tasks() {
            super(Task.values());
        }
    }

    static final class BoardFormats extends Completions {
        BoardFormats() {
            super(BoardFormat.values());
        }
    }

    static final class ReportFormats extends Completions {
        ReportFormats() {
            super(Report.Format.values());
        }
    }

    static final class CheckFormats extends Completions {
        CheckFormats() {
            super(CheckFormat.values());
        }
    }

    static final class ResultFormats extends Completions {
        ResultFormats() {
            super(ResultFormat.values());
        }
    }

    static final class TraceFormats extends Completions {
        TraceFormats() {
            super(TraceFormat.values());
        }
    }
}
