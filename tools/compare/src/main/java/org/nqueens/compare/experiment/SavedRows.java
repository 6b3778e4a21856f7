package org.nqueens.compare.experiment;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.nqueens.api.Work;
import org.nqueens.compare.charts.Machine;
import org.nqueens.compare.contestants.Contestant;
import org.nqueens.compare.contestants.Origin;
import org.nqueens.compare.contestants.Status;
import org.nqueens.engine.Task;
import org.nqueens.engine.settings.Spec;
import org.nqueens.formats.BadInput;
import org.nqueens.formats.CommandWords;
import org.nqueens.formats.Text;

/**
 * Puts saved rows together. One name is one contestant in all files, unless its code has another hash or the same run
 * came out otherwise. A run that is given twice is counted once.
 */
public final class SavedRows {

    /** The runs of one contestant, and the file in which it was first seen. Its own name lacks any path that told it from a rival. */
    private record Entry(String name, String ownName, String sha256, Path file, Map<PuzzleName, List<Row>> rows) {}

    private static final Status[] OUTCOMES = EnumSet.complementOf(
                    EnumSet.of(Status.OK, Status.UNVERIFIED, Status.NOT_TRIED))
            .toArray(Status[]::new);

    private final List<Entry> entries = new ArrayList<>();
    private final Map<Row.Conditions, Row.Conditions> conditions = new HashMap<>(); // so that rows share them
    private final Set<PuzzleName> puzzles = new LinkedHashSet<>();
    private final List<String> notes = new ArrayList<>();
    private int given;
    private boolean complete = true;

    private SavedRows() {}

    public static Observations read(List<Path> files) {
        SavedRows saved = new SavedRows();
        files.forEach(saved::add);
        if (saved.conditions.keySet().stream()
                        .map(Row.Conditions::task)
                        .distinct()
                        .count()
                > 1) {
            throw new BadInput("these rows are of different tasks, which cannot be compared; give those of one task");
        }
        List<Group> groups = new ArrayList<>();
        List<String> names = saved.entries.stream().map(saved::distinctName).toList();
        for (PuzzleName puzzle : saved.puzzles) {
            for (int i = 0; i < names.size(); i++) {
                String name = names.get(i);
                Optional.ofNullable(saved.entries.get(i).rows.get(puzzle))
                        .ifPresent(rows -> groups.add(withoutRepeats(new Group(name, puzzle, rows))));
            }
        }
        int repeats = saved.given
                - groups.stream().mapToInt(group -> group.rows().size()).sum();
        if (repeats > 0) {
            saved.notes.add("Left out, as repeats of the same run: " + Text.plural(repeats, "row") + ".");
        }
        return new Observations(
                groups, new CrossCheck((puzzle, seed) -> Optional.empty()), saved.notes, saved.complete);
    }

    private void add(Path file) {
        Map<List<String>, Entry> inFile = new LinkedHashMap<>();
        SavedCells.read(file, notes::add, cells -> {
            Row row = row(cells);
            String text = cells.text("puzzle");
            boolean isGenerated = cells.truth("generated").orElseGet(() -> text.matches("[a-z]+:(.*,)?n=\\d+(,.*)?"));
            PuzzleName puzzle = new PuzzleName(text, (int) cells.whole("size", Integer.MAX_VALUE), isGenerated);
            puzzles.add(puzzle);
            complete &= cells.truth("complete", "generated", isGenerated);
            inFile.computeIfAbsent(
                            List.of(cells.text("algorithm"), cells.textIfAny("sha256")),
                            key -> new Entry(
                                    key.get(0),
                                    key.get(0).replace(" (" + cells.textIfAny("file") + ")", ""),
                                    key.get(1),
                                    file,
                                    new HashMap<>()))
                    .rows
                    .computeIfAbsent(puzzle, same -> new ArrayList<>())
                    .add(row);
            if (++given > Design.MOST_RUNS) {
                throw new BadInput(Text.format("an experiment keeps up to %,d rows", Design.MOST_RUNS));
            }
        });
        if (inFile.isEmpty()) {
            throw new BadInput("there are no rows in " + file);
        }
        for (Entry entry : inFile.values()) {
            Entry same = entries.stream()
                    .filter(earlier -> isSame(earlier, entry))
                    .findFirst()
                    .orElse(null);
            if (same == null) {
                entries.add(entry);
            } else {
                entry.rows.forEach((puzzle, rows) -> same.rows
                        .computeIfAbsent(puzzle, none -> new ArrayList<>())
                        .addAll(rows));
            }
        }
    }

    private Row row(SavedCells cells) {
        Task task = CommandWords.constant("task", cells.text("task"), Task.values());
        Machine machine = new Machine(cells.textIfAny("jvm"), cells.textIfAny("processor"), cells.textIfAny("version"));
        Origin origin = new Origin(cells.textIfAny("file"), cells.textIfAny("sha256"));
        Row.Conditions own = new Row.Conditions(task, cells.number("timeout_seconds"), machine, origin);
        return new Row(
                (int) cells.whole("seed", Integer.MAX_VALUE),
                result(cells, task),
                conditions.computeIfAbsent(own, same -> same));
    }

    private static RunResult result(SavedCells cells, Task task) {
        Status outcome = CommandWords.constant("outcome", cells.text("outcome"), OUTCOMES);
        String note = cells.textIfAny("note");
        if (note.startsWith(Contestant.FailedCheck.NOTE)) {
            return RunResult.notRun(outcome, note); // earlier releases gave such a row the outcome of the check
        }
        return new RunResult(
                outcome,
                outcome != Status.SOLVED ? 0 : task == Task.FIND ? 1 : cells.whole("solutions", Long.MAX_VALUE),
                cells.text("placements").isEmpty() ? null : work(cells),
                cells.text("seconds").isEmpty() && !outcome.isAnswer() ? null : cells.number("seconds"),
                note);
    }

    private static Work work(SavedCells cells) {
        long placements = cells.whole("placements", Long.MAX_VALUE);
        long rejections = Math.max(0, cells.countIfAny("squares_tested") - placements);
        return new Work(placements, rejections, cells.whole("moves", Long.MAX_VALUE), cells.countIfAny("checks"));
    }

    private static boolean isSame(Entry earlier, Entry later) {
        return (earlier.name.equals(later.name)
                        || (earlier.ownName.equals(later.ownName) && !earlier.file.equals(later.file)))
                && earlier.sha256.equals(later.sha256)
                && earlier.rows.entrySet().stream().allMatch(each -> {
                    each.getValue().sort(Row.BY_SEED);
                    Group group = new Group(earlier.name, each.getKey(), each.getValue());
                    return later.rows.getOrDefault(each.getKey(), List.of()).stream()
                            .allMatch(row -> group.at(row.seed())
                                    .map(same -> row.result().repeats(same.result()))
                                    .orElse(true));
                });
    }

    /** Puts the file, and the start of any hash, before the settings of a name that several have. */
    private String distinctName(Entry entry) {
        if (entries.stream().filter(other -> other.name.equals(entry.name)).count() == 1) {
            return entry.name;
        }
        Spec spec = Observations.spec(entry.name);
        String hash = entry.sha256.replaceFirst("(.{1,8}).*", ", $1");
        return new Spec(spec.name() + " (" + entry.file + hash + ")", spec.values()).toString();
    }

    private static Group withoutRepeats(Group group) {
        group.rows().sort(Row.BY_SEED);
        List<Row> kept = new ArrayList<>();
        for (Row row : group.rows()) {
            Row last = kept.isEmpty() ? null : kept.get(kept.size() - 1);
            if (last == null || last.seed() != row.seed()) {
                kept.add(row);
            } else if (!row.result().repeats(last.result())) {
                throw new BadInput(Text.format(
                        "one file has two different runs of %s on %s with seed %d; give each experiment as a file of its own",
                        Text.quote(group.contestant()),
                        Text.quote(group.puzzle().label()),
                        row.seed()));
            }
        }
        return new Group(group.contestant(), group.puzzle(), kept);
    }
}
