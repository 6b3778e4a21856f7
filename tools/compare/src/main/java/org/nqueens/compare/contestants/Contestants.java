package org.nqueens.compare.contestants;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.nqueens.api.Algorithm;
import org.nqueens.engine.Catalog;
import org.nqueens.engine.DefaultAlgorithms;
import org.nqueens.engine.Task;
import org.nqueens.formats.BadInput;
import org.nqueens.formats.Text;
import org.nqueens.judge.CheckResult;
import org.nqueens.judge.SubmissionCheck;
import org.nqueens.judge.findings.Finding;
import org.nqueens.judge.wording.Wording;
import org.nqueens.programs.ScratchFolder;
import org.nqueens.programs.Submission;
import org.nqueens.programs.process.Bubblewrap;
import org.nqueens.programs.process.ChildProcess;

/** Turns the user's names, files and commands into contestants. All but the built-in ones are checked first. */
public record Contestants(
        Entrants entrants,
        Duration timeout,
        ScratchFolder scratch,
        BooleanSupplier cancelled,
        Consumer<String> progress) {

    /** A contestant whose name is not settled, as another may turn out to have it too. */
    private record Checked(String name, Origin origin, Function<String, Contestant> named) {}

    public List<Contestant> all() throws IOException {
        Map<String, List<Checked>> known = new LinkedHashMap<>(); // by what the user may write, without settings
        List<String> names = new ArrayList<>(entrants.namesNobody() ? DefaultAlgorithms.RACED : entrants.names());
        for (Path path : entrants.plugins()) {
            for (Checked plugin : plugin(path)) {
                if (known.put(plugin.name, List.of(plugin)) != null) {
                    throw new BadInput("two algorithms are named " + Text.quote(plugin.name) + "; give " + path
                            + " without --plugin, and it goes by its path");
                }
                names.addAll(entrants.namesNobody() ? List.of(plugin.name) : List.of());
            }
        }
        ChildProcess child = child();
        for (Algorithm algorithm : Catalog.installed().all()) {
            Function<String, Contestant> named = name ->
                    new AlgorithmContestant(name, Origin.NONE, name, Task.of(algorithm), "", false, true, child);
            known.putIfAbsent(algorithm.name(), List.of(new Checked(algorithm.name(), Origin.NONE, named)));
        }
        UnaryOperator<String> bare = name -> known.containsKey(name) ? name : Entrants.withoutSettings(name);
        List<String> paths = names.stream()
                .map(bare)
                .filter(name -> !known.containsKey(name))
                .distinct()
                .toList();
        for (String path : paths) {
            if (!new File(path).exists()) {
                throw BadInput.unknown("algorithm or file", path, known.keySet());
            }
        }
        for (String path : paths) {
            List<Checked> found = new ArrayList<>();
            boolean isConfined = Bubblewrap.isNeeded(Path.of(path), entrants.single(), entrants.trust());
            for (Submission submission : Submission.in(Path.of(path), entrants.single())) {
                found.addAll(check(submission, isConfined ? child().confined() : child()));
            }
            known.put(path, found);
        }
        known.keySet().retainAll(names.stream().map(bare).toList()); // only those that take part can share a name
        Map<String, Contestant> entered = new LinkedHashMap<>();
        for (String name : names) {
            String settings = name.substring(bare.apply(name).length());
            for (Checked checked : requireNonNull(known.get(bare.apply(name)))) {
                Contestant usual = checked.named.apply(distinctName(checked, known.values()));
                (settings.isEmpty() ? List.of(usual) : usual.with(settings))
                        .forEach(each -> entered.putIfAbsent(each.name(), each));
            }
        }
        for (String command : entrants.commands()) {
            entered.put(
                    command,
                    check(new Submission(command, null), child()).get(0).named.apply(command));
        }
        if (entered.isEmpty()) {
            throw new BadInput("there is nothing to compare");
        }
        return List.copyOf(entered.values());
    }

    /** Files that share a name are told apart by their paths. */
    private static String distinctName(Checked one, Collection<List<Checked>> all) {
        String file = one.origin.file();
        boolean isShared = all.stream()
                .flatMap(List::stream)
                .anyMatch(other -> other.name.equals(one.name) && !other.origin.equals(one.origin));
        return !isShared || file.isEmpty() ? one.name : file.endsWith(one.name) ? file : one.name + " (" + file + ")";
    }

    private List<Checked> plugin(Path path) throws IOException {
        List<Checked> algorithms = check(Submission.in(path, true).get(0), child());
        if (algorithms.get(0).named.apply("") instanceof ProgramContestant) {
            throw new BadInput(
                    path + " has no class that implements Solver, Counter or Finder; give it without --plugin");
        }
        return algorithms;
    }

    private List<Checked> check(Submission submission, ChildProcess child) throws IOException {
        progress.accept("checking " + submission.name());
        SubmissionCheck check = new SubmissionCheck(
                submission, child.withTimeout(entrants.requirements().timeout()), true);
        CheckResult result = check.run(entrants.requirements());
        Origin origin = Origin.of(submission);
        Finding finding = result.finding();
        Function<String, Contestant> failed = name -> new Contestant.FailedCheck(
                name,
                origin,
                Status.of(result.verdict()),
                Contestant.FailedCheck.NOTE + Wording.sentence(requireNonNull(finding))
                        + "; 'nqueens check' says more");
        if (result.subject() instanceof CheckResult.Algorithms algorithms) {
            return algorithms.tasks().entrySet().stream()
                    .map(each -> new Checked(
                            each.getKey(),
                            origin,
                            finding != null
                                    ? failed
                                    : name -> new AlgorithmContestant(
                                            name,
                                            origin,
                                            each.getKey(),
                                            each.getValue(),
                                            algorithms.classes().toString(),
                                            check.build().hints().hasOwnRandomness(),
                                            result.ranksWorkOf(each.getKey()),
                                            child)))
                    .toList();
        }
        Function<String, Contestant> program = name -> new ProgramContestant(
                name, origin, check.build(), (CheckResult.Called) requireNonNull(result.subject()), child);
        return List.of(new Checked(submission.name(), origin, finding != null ? failed : program));
    }

    private ChildProcess child() throws IOException {
        return new ChildProcess(scratch.newFolder(), timeout, cancelled);
    }
}
