package org.nqueens.trace;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Square;
import org.nqueens.engine.steps.Column;
import org.nqueens.engine.steps.Mistake;
import org.nqueens.engine.steps.Reasons;
import org.nqueens.engine.steps.Recording;
import org.nqueens.engine.steps.Snapshots;
import org.nqueens.engine.steps.Step;
import org.nqueens.engine.steps.Stretch;
import org.nqueens.formats.Template;
import org.nqueens.formats.Text;
import org.nqueens.formats.output.Page;

/** The page that replays recordings. It is given the steps, and searches for nothing itself. */
public final class TracePage {
    private static final List<String> SCRIPTS = List.of(
            "replay.js",
            "board.js",
            "tree.js",
            "story.js",
            "memory.js",
            "source.js",
            "lines.js",
            "solutions.js",
            "card.js");

    /** The tracks are grouped by the tree that they walk. */
    private record Data(int size, List<Square> fixed, List<Square> blocked, List<List<Track>> trees) {}

    private record Track(
            String name,
            String summary,
            String ending,
            String conclusion,
            String answer,
            boolean isUnread,
            Column<List<Object>> steps,
            Memory memory,
            Map<String, String> sources,
            Recording.@Nullable BoardVariable board,
            @Nullable Marks mistake,
            @Nullable String fault,
            @Nullable Lines lines,
            @Nullable Why why) {}

    /** The sentence and the marks of each step, from step 0, before the first. Marks are kept for so many. */
    private record Why(Column<String> sentences, Column<String> marks, int markedSteps) {}

    /** The marked line is counted from 1, and the cut says which are left out. */
    private record Lines(Memory memory, int marked, String cut) {}

    /**
     * How a mistake is shown.
     *
     * @param step counted from 1
     * @param culprits queens that should not stand
     * @param missing squares that should have had a queen
     * @param concerned how many of the queens that stand have a part in it; null for all
     */
    private record Marks(
            int step,
            String sentence,
            List<Square> culprits,
            List<Square> missing,
            @Nullable Integer concerned) {}

    private TracePage() {}

    public static String render(List<Recording> recordings) {
        Puzzle puzzle = Collections.min(recordings, Comparator.comparing(Recording::isUnread))
                .puzzle();
        List<List<Track>> trees = SameTree.groups(recordings).stream()
                .map(group -> group.stream().map(TracePage::track).toList())
                .toList();
        return Page.render(
                TracePage.class,
                "trace",
                new Data(puzzle.size(), puzzle.fixedQueens(), puzzle.blockedSquares(), trees),
                "",
                SCRIPTS.stream()
                        .map(name -> Template.read(TracePage.class, name))
                        .collect(joining("\n")));
    }

    private static Track track(Recording recording) {
        List<Step> steps = recording.steps();
        Column<List<Object>> column = new Column<>();
        steps.forEach(step -> column.add(fields(step, recording.puzzle())));
        Map<String, Integer> masks = Masks.in(recording);
        return new Track(
                recording.name(),
                recording.summary(),
                Text.id(recording.ending()),
                Conclusion.of(recording),
                recording.answer(),
                recording.isUnread(),
                column,
                Memory.of(recording.snapshots(), masks),
                recording.sources(),
                recording.boardVariable().orElse(null),
                recording.mistake().map(TracePage::marks).orElse(null),
                recording.unexplainedFault().orElse(null),
                recording.stretch().map(stretch -> lines(stretch, masks)).orElse(null),
                recording.reasons().isEmpty() ? null : why(recording.reasons(), steps.size()));
    }

    private static Lines lines(Stretch stretch, Map<String, Integer> masks) {
        Snapshots snapshots = new Snapshots();
        stretch.lines().forEach(snapshots::add);
        return new Lines(Memory.of(snapshots, masks), stretch.marked() + 1, Conclusion.cutOf(stretch));
    }

    private static Why why(Reasons reasons, int steps) {
        Why why = new Why(new Column<>(), new Column<>(), reasons.markedSteps());
        for (int step = 0; step <= steps; step++) {
            why.sentences.add(reasons.sentence(step - 1));
            why.marks.add(reasons.marks(step - 1));
        }
        return why;
    }

    /** Returns its kind's initial, W for a wrong board or B for another board, its depth, and its square and any attacker, or its board's columns. */
    private static List<Object> fields(Step step, Puzzle puzzle) {
        char kind = Conclusion.reportsAWrongBoard(step, puzzle)
                ? 'W'
                : step.kind() == Step.Kind.REPLACED ? 'B' : step.kind().name().charAt(0);
        List<Object> fields = new ArrayList<>(List.of(kind, step.depth()));
        for (Square square : Arrays.asList(step.square(), step.attacker())) {
            if (square != null) {
                Collections.addAll(fields, square.row(), square.column());
            }
        }
        if (step.board() != null) {
            IntStream.of(step.board().columns()).forEach(fields::add);
        }
        return fields;
    }

    private static Marks marks(Mistake mistake) {
        int step = mistake.step() + 1;
        String sentence = Conclusion.sentence(mistake);
        if (mistake instanceof Mistake.SkippedSquare skipped) {
            return new Marks(
                    step,
                    sentence,
                    List.of(),
                    List.of(skipped.square()),
                    skipped.standing().size());
        }
        List<Square> culprits = mistake instanceof Mistake.UnderAttack attacked
                ? List.of(attacked.queen())
                : mistake instanceof Mistake.LeftBehind left ? List.of(left.queen()) : List.of();
        List<Square> missing = mistake instanceof Mistake.TakenOff gone ? List.of(gone.queen()) : List.of();
        return new Marks(step, sentence, culprits, missing, null);
    }
}
