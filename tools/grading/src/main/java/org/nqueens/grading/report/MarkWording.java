package org.nqueens.grading.report;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.nqueens.engine.Task;
import org.nqueens.formats.Sizes;
import org.nqueens.formats.Text;
import org.nqueens.grading.assignment.Criterion;
import org.nqueens.grading.assignment.Mark;
import org.nqueens.judge.findings.Finding;
import org.nqueens.judge.wording.Remarks;
import org.nqueens.judge.wording.Wording;

/** Puts a criterion's mark into words. */
final class MarkWording {
    private MarkWording() {}

    static String number(BigDecimal points) {
        return points.stripTrailingZeros().toPlainString();
    }

    /** Returns a line for each mark, with its points and its reason. */
    static List<String> lines(List<Mark> marks, Duration timeout) {
        List<String> lines = new ArrayList<>();
        String previous = "";
        for (Mark mark : marks) {
            String reason = reason(mark, timeout);
            lines.add(mark.criterion().name() + ": " + points(mark) + ". "
                    + (reason.equals(previous) ? "The reason is the same." : reason));
            previous = reason;
        }
        return lines;
    }

    /** Returns the points, as in "3 of 3". */
    private static String points(Mark mark) {
        String all = number(mark.criterion().points());
        return switch (mark.state()) {
            case MET -> all + " of " + all;
            case MISSED -> "0 of " + all;
            case FOR_A_PERSON -> "up to " + all + ", for a person to decide";
        };
    }

    static String reason(Mark mark, Duration timeout) {
        Finding finding = mark.answers().finding();
        if (finding != null) {
            Wording wording =
                    Wording.of(finding, requireNonNullElse(mark.criterion().cpuTime(), timeout));
            return Wording.sentence(finding, wording.withAdvice()) + ".";
        }
        return Stream.concat(
                        Stream.of("It is right at n = "
                                + Sizes.describe(mark.criterion().sizes()) + "."),
                        mark.measures().stream().map(measure -> of(measure, mark.criterion())))
                .collect(joining(" "));
    }

    private static String of(Mark.Measure measure, Criterion criterion) {
        if (measure instanceof Mark.Placements placements) {
            if (criterion.maxPlacements() == null && placements.isCut()) {
                return "At n = " + placements.size() + " it was seen to search.";
            }
            String made = Text.format(
                    "At n = %d its search makes %s%s",
                    placements.size(),
                    placements.isCut() ? "at least " : "",
                    Text.plural(placements.count(), "placement"));
            return made
                    + (criterion.maxPlacements() == null
                            ? ""
                            : Text.format(", where %,d are allowed", criterion.maxPlacements()))
                    + switch (placements.state()) {
                        case MET -> ".";
                        case MISSED ->
                            ". Each recursive call with a new queen counts as one, unless she is attacked and the call stops there.";
                        case FOR_A_PERSON ->
                            placements.isCut()
                                    ? ", but it could not be recorded to its end."
                                    : ", but its answer was not seen to come from that search.";
                    };
        } else if (measure instanceof Mark.Time time) {
            return Text.format(
                    "At n = %d it takes %.2f s, where %s s are allowed.",
                    time.size(),
                    time.seconds(),
                    number(BigDecimal.valueOf(
                            requireNonNull(criterion.cpuTime()).toMillis(), 3)));
        } else if (measure instanceof Mark.SuccessRate success) {
            return Remarks.of(success.rate())
                    + " At least "
                    + number(BigDecimal.valueOf(requireNonNull(criterion.minSuccessRate()))
                            .movePointRight(2)) + "% is required"
                    + (success.state() == Mark.State.FOR_A_PERSON
                            ? ", but there was time for too few runs to tell."
                            : ".");
        } else if (measure instanceof Mark.Statements statements) {
            return Text.format(
                    switch (statements.state()) {
                        case MET -> "At n = %d it was seen to work for its answer.";
                        case MISSED ->
                            "It does not search: at n = %d it has its answer after too few steps to have worked it out.";
                        case FOR_A_PERSON ->
                            "At n = %d it works for its answer, but placements are counted only in a recursive search.";
                    },
                    statements.size());
        }
        return "Its search could not be recorded, because " + Wording.of(((Mark.NotRecorded) measure).reason()) + "."
                + (criterion.task() == Task.FIND
                        ? " Runs that differ would show a search, so do not give random numbers a fixed seed."
                        : "");
    }
}
