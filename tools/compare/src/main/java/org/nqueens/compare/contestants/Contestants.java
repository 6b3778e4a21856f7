package org.nqueens.compare.contestants;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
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
import org.nqueens.programs.process.ChildProcess;

/** Turns the user's names, files and commands into contestants. All but the built-in ones are checked first. */
public record Contestants(
        Entrants entrants,
        Duration timeout,
        ScratchFolder scratch,
        BooleanSupplier cancelled,
        Consumer<String> progress) {

    public List<Contestant> all() throws IOException {
        Map<String, Contestant> known = new LinkedHashMap<>();
        for (Algorithm algorithm : Catalog.installed().all()) {
            known.put(
                    algorithm.name(),
                    new AlgorithmContestant(algorithm.name(), Task.of(algorithm), "", false, child()));
        }
        Set<String> builtIn = Set.copyOf(known.keySet());
        List<String> names = new ArrayList<>(entrants.namesNobody() ? DefaultAlgorithms.RACED : entrants.names());
        for (Path path : entrants.plugins()) {
            for (Contestant plugin : plugin(path)) {
                requireNewName(plugin, known.keySet());
                known.put(plugin.name(), plugin);
                names.addAll(entrants.namesNobody() ? List.of(plugin.name()) : List.of());
            }
        }
        Map<String, List<Contestant>> byBareName = new HashMap<>();
        known.forEach((name, contestant) -> byBareName.put(name, List.of(contestant)));
        UnaryOperator<String> bare = name -> known.containsKey(name) ? name : Entrants.withoutSettings(name);
        for (String name : names) {
            if (!known.containsKey(bare.apply(name)) && !new File(bare.apply(name)).exists()) {
                throw BadInput.unknown("algorithm or file", bare.apply(name), known.keySet());
            }
        }
        Map<String, Contestant> entered = new LinkedHashMap<>();
        for (String name : names) {
            String bareName = bare.apply(name);
            if (!byBareName.containsKey(bareName)) {
                byBareName.put(
                        bareName,
                        submissions(
                                Path.of(bareName),
                                builtIn,
                                Stream.concat(known.keySet().stream(), entered.keySet().stream())
                                        .collect(toSet())));
            }
            for (Contestant usual : byBareName.get(bareName)) {
                for (Contestant contestant :
                        name.equals(bareName) ? List.of(usual) : usual.with(name.substring(bareName.length()))) {
                    if (!contestant.equals(entered.get(contestant.name()))) {
                        requireNewName(contestant, entered.keySet());
                        entered.put(contestant.name(), contestant);
                    }
                }
            }
        }
        for (String command : entrants.commands()) {
            entered.put(command, check(new Submission(command, null)).get(0));
        }
        if (entered.isEmpty()) {
            throw new BadInput("there is nothing to compare");
        }
        return List.copyOf(entered.values());
    }

    /** Checks what a path holds. A submission whose name is taken goes by its path. */
    private List<Contestant> submissions(Path path, Set<String> builtIn, Set<String> taken) throws IOException {
        List<Contestant> contestants = new ArrayList<>();
        for (Submission submission : Submission.in(path, entrants.single())) {
            contestants.addAll(check(taken.contains(submission.name()) ? submission.namedByPath() : submission));
        }
        contestants.forEach(contestant -> requireNewName(contestant, builtIn));
        return contestants;
    }

    private static void requireNewName(Contestant contestant, Set<String> taken) {
        if (taken.contains(contestant.name())) {
            throw new BadInput("two algorithms are named " + Text.quote(contestant.name())
                    + "; rename a class, or override its name()");
        }
    }

    private List<Contestant> plugin(Path path) throws IOException {
        List<Contestant> algorithms = check(Submission.in(path, true).get(0));
        if (algorithms.get(0) instanceof ProgramContestant) {
            throw new BadInput(
                    path + " has no class that implements Solver, Counter or Finder; give it without --plugin");
        }
        return algorithms;
    }

    private List<Contestant> check(Submission submission) throws IOException {
        progress.accept("checking " + submission.name());
        ChildProcess child = child();
        SubmissionCheck check = new SubmissionCheck(
                submission, child.withTimeout(entrants.requirements().timeout()), true);
        CheckResult result = check.run(entrants.requirements());
        Finding finding = result.finding();
        Function<String, Contestant> failed = name -> new Contestant.FailedCheck(
                name,
                Status.of(result.verdict()),
                "it failed its check, and was not run: " + Wording.sentence(requireNonNull(finding))
                        + "; 'nqueens check' says more");
        if (result.subject() instanceof CheckResult.Algorithms algorithms) {
            return algorithms.tasks().entrySet().stream()
                    .map(each -> finding != null
                            ? failed.apply(each.getKey())
                            : new AlgorithmContestant(
                                    each.getKey(),
                                    each.getValue(),
                                    algorithms.classes().toString(),
                                    check.build().hints().hasOwnRandomness(),
                                    child))
                    .toList();
        }
        return List.of(
                finding != null
                        ? failed.apply(submission.name())
                        : new ProgramContestant(
                                submission.name(),
                                check.build(),
                                (CheckResult.Called) requireNonNull(result.subject()),
                                child));
    }

    private ChildProcess child() throws IOException {
        return new ChildProcess(scratch.newFolder(), timeout, cancelled);
    }
}
