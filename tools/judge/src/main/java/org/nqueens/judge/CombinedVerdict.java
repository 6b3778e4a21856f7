package org.nqueens.judge;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.nqueens.judge.findings.Finding;
import org.nqueens.judge.findings.Note;
import org.nqueens.judge.findings.Verdict;

/** Gives one verdict to a submission that may hold several programs, each of which may hold several answers. */
final class CombinedVerdict {
    /**
     * One program.
     *
     * @param name that of the file at which it starts
     * @param builds one for each time that it declares the same class
     * @param failure null unless it could not be built
     */
    record Built(String name, List<Program> builds, Finding.@Nullable NotBuilt failure) {}

    /** A result, with the runs that it came from. Those are null if nothing was built. */
    record Judged(CheckResult result, @Nullable Runs runs) {
        Judged with(Note note) {
            return new Judged(result.with(note), runs);
        }
    }

    private CombinedVerdict() {}

    /** A draft may be wrong beside a final version that is right, so where the programs disagree, a person chooses. */
    static Judged judge(List<Built> programs, Requirements requirements) throws IOException {
        List<Judged> all = new ArrayList<>();
        Map<String, Verdict> verdicts = new LinkedHashMap<>();
        for (Built program : programs) {
            all.add(judge(program, requirements));
            verdicts.put(program.name, all.get(all.size() - 1).result.verdict());
        }
        List<Judged> decided =
                all.stream().filter(each -> each.result.isDecided()).toList();
        if (decided.stream().map(each -> each.result.isFault()).distinct().count() > 1) {
            return new Judged(CheckResult.of(new Finding.ProgramsDisagree(verdicts)), decided.get(0).runs);
        }
        Judged first = (decided.isEmpty() ? all : decided).get(0);
        return all.size() == 1 ? first : first.with(new Note.SeveralPrograms(verdicts));
    }

    /** Where a program holds several answers, all must pass. */
    private static Judged judge(Built program, Requirements requirements) throws IOException {
        if (program.failure != null) {
            return new Judged(CheckResult.of(program.failure), null);
        }
        List<Judged> all = new ArrayList<>();
        for (Program build : program.builds) {
            Runs runs = new Runs(build, requirements);
            EntryChoice.judge(runs).forEach(result -> all.add(new Judged(result, runs)));
        }
        Judged worst = all.stream()
                .filter(each -> each.result.verdict().isFault())
                .findFirst()
                .orElse(all.get(0));
        return all.size() == 1
                ? worst
                : worst.with(new Note.SeveralAnswers(
                        all.stream().map(each -> each.result.verdict()).toList()));
    }
}
