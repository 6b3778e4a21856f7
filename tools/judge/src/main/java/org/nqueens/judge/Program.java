package org.nqueens.judge;

import java.io.IOException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.nqueens.programs.Build;
import org.nqueens.programs.Invocation;
import org.nqueens.programs.Reply;
import org.nqueens.programs.SourceHints;

/**
 * What the judge needs of a submission that has been built.
 *
 * @param main the command that runs it whole; empty if it has no main
 * @param replies those of all its checks so far, so that no run is made twice
 */
record Program(
        SourceHints hints,
        List<String> main,
        List<Build.Entry> functions,

        Caller caller,
        Map<Call, List<Reply>> replies) {
    /** What one process is asked. */
    record Call(Invocation invocation, List<Integer> sizes, int seed) {}

    /** Runs one process. Tests put a recording in its place. */
    interface Caller {
        List<Reply> call(Call call, Duration timeout) throws IOException;
    }

    static Program of(Build build) {
        return new Program(
                build.hints(),
                build.main(),
                build.functions(),
                (call, timeout) -> call.invocation.call(build, timeout, call.sizes, call.seed),
                new LinkedHashMap<>());
    }
}
