package org.nqueens.judge;

import static java.util.stream.Collectors.joining;

import java.util.stream.Stream;
import org.nqueens.formats.Sizes;
import org.nqueens.formats.Text;
import org.nqueens.judge.findings.Cause;
import org.nqueens.judge.findings.Finding;

/** A result without its sentences, short enough for a test to state. */
final class ShortResult {
    private ShortResult() {}

    /** Returns the verdict, and the kind of finding with its size, as in "wrong MissingBoard@5". */
    static String verdict(CheckResult result) {
        return Text.id(result.verdict()) + (result.finding() == null ? "" : " " + of(result.finding()));
    }

    /** Adds the task, the sizes judged, the cause and the kinds of note, as in "pass solve 4..11 +LastNumber". */
    static String of(CheckResult result) {
        return Stream.of(
                        Stream.of(verdict(result)),
                        Stream.ofNullable(result.subject()).map(subject -> Text.id(subject.task())),
                        Stream.of(Sizes.describe(result.sizes())),
                        Stream.ofNullable(result.cause()).map(Cause::name),
                        result.notes().stream()
                                .map(note -> "+" + kind(note))
                                .distinct()
                                .sorted())
                .flatMap(words -> words)
                .filter(word -> !word.isEmpty())
                .collect(joining(" "));
    }

    /** Adds only what does not depend on how fast the machine is: the task and the cause. */
    static String withoutSizes(CheckResult result) {
        return verdict(result)
                + (result.task() == null ? "" : " " + Text.id(result.task()))
                + (result.cause() == null ? "" : " " + result.cause());
    }

    private static String of(Finding finding) {
        if (finding instanceof Finding.Sometimes sometimes) {
            return "Sometimes:" + of(sometimes.fault());
        } else if (finding instanceof Finding.NotBuilt notBuilt) {
            return notBuilt.reason().name();
        } else if (finding instanceof Finding.NotJudged notJudged) {
            return notJudged.obstacle().name();
        }
        return (finding instanceof Finding.ForAPerson unclear ? unclear.doubt().name() : kind(finding))
                + (finding.size() == 0 ? "" : "@" + finding.size());
    }

    private static String kind(Object fact) {
        return fact instanceof Enum<?> constant
                ? constant.name()
                : fact.getClass().getSimpleName();
    }
}
