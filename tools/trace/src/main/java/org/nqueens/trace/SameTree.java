package org.nqueens.trace;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.nqueens.engine.steps.Recording;
import org.nqueens.engine.steps.Step;

/** Finds the recordings that can share a board, because they make the same placements. */
final class SameTree {
    private SameTree() {}

    /** A recording with a mistake or with reasons stays alone, so that its steps keep their numbers and what it says is its own. */
    static List<List<Recording>> groups(List<Recording> recordings) {
        List<List<Recording>> groups = new ArrayList<>();
        for (Recording recording : recordings) {
            groups.stream()
                    .filter(group -> group.stream().allMatch(other -> canShare(recording, other)))
                    .findFirst()
                    .ifPresentOrElse(
                            group -> group.add(recording), () -> groups.add(new ArrayList<>(List.of(recording))));
        }
        return groups;
    }

    /** One that was cut has to agree as far as it goes. */
    private static boolean canShare(Recording one, Recording other) {
        Iterator<Step> ones = placements(one);
        Iterator<Step> others = placements(other);
        while (ones.hasNext() && others.hasNext()) {
            if (!ones.next().equals(others.next())) {
                return false;
            }
        }
        return Stream.of(one, other)
                        .allMatch(each -> each.stretch().isEmpty()
                                && each.mistake().isEmpty()
                                && each.reasons().isEmpty())
                && (!ones.hasNext() || other.ending() == Recording.Ending.STEPS_CUT)
                && (!others.hasNext() || one.ending() == Recording.Ending.STEPS_CUT);
    }

    private static Iterator<Step> placements(Recording recording) {
        return recording.steps().stream()
                .filter(step -> step.kind() != Step.Kind.REJECTED && step.kind() != Step.Kind.FOUND)
                .iterator();
    }
}
