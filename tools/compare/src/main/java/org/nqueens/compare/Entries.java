package org.nqueens.compare;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.nqueens.api.Algorithm;
import org.nqueens.check.Checker;
import org.nqueens.check.Feedback;
import org.nqueens.check.Finding;
import org.nqueens.check.Judgement;
import org.nqueens.check.Rules;
import org.nqueens.check.run.Build;
import org.nqueens.check.run.Sandbox;
import org.nqueens.check.run.Submission;
import org.nqueens.runner.BadInput;
import org.nqueens.runner.Catalog;
import org.nqueens.runner.plugins.Plugins;
import org.nqueens.runner.plugins.Scratch;

/** Turns the user's names, files and commands into contestants. All but the built-in ones are checked first. */
final class Entries {

    private static final List<String> CORE =
            List.of("backtracking-validity-scan", "backtracking-arrays", "bitmask", "functional");

    private final Race.Plan plan;
    private final Scratch scratch;
    private final BooleanSupplier cancelled;
    private final Consumer<String> progress;
    private final Referee referee;
    private final Map<String, Path> pluginOf = new HashMap<>();
    private Catalog catalog = Catalog.installed();

    Entries(Race.Plan plan, Scratch scratch, BooleanSupplier cancelled, Consumer<String> progress) {
        this.plan = plan;
        this.scratch = scratch;
        this.cancelled = cancelled;
        this.progress = progress;
        referee = new Referee(plan.timeout(), cancelled);
    }

    List<Contestant> contestants() throws IOException {
        for (Path plugin : plan.plugins()) {
            List<Algorithm> algorithms = Plugins.load(plugin);
            catalog = catalog.with(algorithms);
            algorithms.forEach(algorithm -> pluginOf.put(algorithm.name(), plugin));
        }
        List<String> known = catalog.all().stream().map(Algorithm::name).toList();
        List<String> names = plan.names().isEmpty() && plan.commands().isEmpty()
                ? Stream.concat(CORE.stream(), known.stream().filter(pluginOf::containsKey))
                        .toList()
                : plan.names().stream().distinct().toList();
        for (String name : names) {
            if (!known.contains(name) && !new File(name).exists()) {
                throw BadInput.unknown("algorithm or file", name, known);
            }
        }
        List<Contestant> contestants = new ArrayList<>();
        for (String name : names) {
            if (pluginOf.containsKey(name)) {
                enter(new Submission(name, pluginOf.get(name))).stream()
                        .filter(found -> found.name().equals(name))
                        .forEach(contestants::add);
            } else if (known.contains(name)) {
                contestants.add(new AlgorithmContestant(catalog.named(name), "", sandbox(), referee));
            } else {
                for (Submission submission : Submission.in(Path.of(name), plan.single())) {
                    boolean taken = known.contains(submission.name())
                            || contestants.stream()
                                    .anyMatch(other -> other.name().equals(submission.name()));
                    contestants.addAll(enter(
                            taken ? new Submission(String.valueOf(submission.path()), submission.path()) : submission));
                }
            }
        }
        for (String command : plan.commands().stream().distinct().toList()) {
            contestants.addAll(enter(new Submission(command, null)));
        }
        if (contestants.isEmpty()
                || contestants.stream().map(Contestant::name).distinct().count() < contestants.size()) {
            throw new BadInput(
                    contestants.isEmpty()
                            ? "there is nothing to compare"
                            : "two contestants have the same name; rename a class, or override its name()");
        }
        return contestants;
    }

    private List<Contestant> enter(Submission submission) throws IOException {
        progress.accept("checking " + submission.name());
        Sandbox sandbox = sandbox();
        Rules rules = plan.rules();
        Judgement judgement = Checker.check(submission, rules, sandbox.withTimeout(rules.timeout()), true);
        Finding finding = judgement.finding();
        if (finding != null) {
            return List.of(new Contestant.Disqualified(
                    submission.name(),
                    Status.of(finding.verdict()),
                    Feedback.reason(finding).replaceFirst("\\. (Here|This).*", "") + "; 'nqueens check' says more"));
        }
        if (judgement.subject() != null) {
            return List.of(new ProgramContestant(
                    submission.name(),
                    requireNonNull(judgement.task()),
                    judgement.subject().judge(),
                    judgement.subject().repeated(),
                    sandbox));
        }
        Path classes = classesOf(submission);
        List<Algorithm> algorithms = Plugins.load(classes);
        Catalog.installed().with(algorithms); // refuses a built-in algorithm's name
        return algorithms.stream()
                .<Contestant>map(algorithm -> new AlgorithmContestant(algorithm, classes.toString(), sandbox, referee))
                .toList();
    }

    private Path classesOf(Submission plugin) throws IOException {
        try {
            return plugin.build(sandbox(), null, true).get(0).plugin().orElseThrow();
        } catch (Build.Failure changedSinceItsCheck) {
            throw new IOException(changedSinceItsCheck.getMessage(), changedSinceItsCheck);
        }
    }

    private Sandbox sandbox() throws IOException {
        return new Sandbox(scratch.newFolder(), plan.timeout(), cancelled);
    }
}
