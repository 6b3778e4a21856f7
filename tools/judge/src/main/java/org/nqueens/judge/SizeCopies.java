package org.nqueens.judge;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.nqueens.judge.findings.Finding;
import org.nqueens.judge.findings.Note;
import org.nqueens.programs.Build;
import org.nqueens.programs.BuildFailure;
import org.nqueens.programs.Language;
import org.nqueens.programs.SizeConstant;
import org.nqueens.programs.Source;
import org.nqueens.programs.Submission;
import org.nqueens.programs.languages.Languages;
import org.nqueens.programs.process.ChildProcess;

/** Judges copies of a program with other values of the constant that sets its size. That adds a note, and no more. */
final class SizeCopies {
    private static final List<Integer> OTHER_VALUES = List.of(5, 6, 8);

    private SizeCopies() {}

    static Optional<Note> note(Submission submission, List<Source> sources, CheckResult original, ChildProcess child) {
        SizeConstant constant =
                SizeConstant.in(sources).filter(each -> isSetBy(each, original)).orElse(null);
        if (constant == null) {
            return Optional.empty();
        }
        String stdin = original.subject() instanceof CheckResult.Called called
                ? called.invocation().stdin()
                : "";
        Requirements each = new Requirements(original.task(), null, Effort.TRIAL.limit(child.timeout()), null, stdin);
        List<Integer> right = new ArrayList<>();
        for (int value :
                OTHER_VALUES.stream().filter(other -> other != constant.value()).toList()) {
            List<Source> changed = constant.changedTo(value, sources);
            CheckResult result;
            try {
                Build copy = Languages.build(submission, changed, child, new Language.Options("main", false))
                        .get(0);
                result = WayFinder.judge(new Runs(Program.of(copy, changed), each));
            } catch (IOException | BuildFailure e) {
                break; // more than the constant has to change, such as a table that is written out
            }
            if (result.finding() instanceof Finding.Wrong wrong && wrong.size() == value) {
                return Optional.of(new Note.OtherValues(constant.name(), right, wrong));
            } else if (result.finding() != null || !result.sizes().equals(List.of(value))) {
                break;
            }
            right.add(value);
        }
        return right.isEmpty() ? Optional.empty() : Optional.of(new Note.OtherValues(constant.name(), right, null));
    }

    private static boolean isSetBy(SizeConstant constant, CheckResult result) {
        Finding finding = result.finding();
        if (finding instanceof Finding.TooSlowToJudge || finding instanceof Finding.LimitReached) {
            return finding.size() == constant.value();
        }
        return result.subject() instanceof CheckResult.Called called
                && called.fixedSizes().equals(List.of(constant.value()))
                && !called.reading().mayGiveUp()
                && (finding == null || finding instanceof Finding.SizeIsFixed);
    }
}
