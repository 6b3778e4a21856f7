package org.nqueens.compare;

import java.io.IOException;
import java.util.HashSet;
import org.nqueens.check.Finding;
import org.nqueens.check.Judge;
import org.nqueens.check.run.Execution;
import org.nqueens.check.run.Program;
import org.nqueens.check.run.Reply;
import org.nqueens.check.run.Sandbox;
import org.nqueens.runner.Question;
import org.nqueens.runner.Text;

/** A submission or a command that has passed its check. It does one task, on plain boards. */
record ProgramContestant(String name, Question task, Judge judge, boolean repeatable, Sandbox sandbox)
        implements Contestant {

    /** The smallest size that every program takes; its time is nearly all start-up. */
    private static final int TRIVIAL_SIZE = 4;

    @Override
    public boolean answers(Question asked) {
        return asked == task;
    }

    @Override
    public Heat run(Course course, Question asked, int threads) throws Dropout, IOException {
        if (asked != task) {
            throw new Dropout(Status.REFUSED, "its task is to " + Text.id(task) + ", which is different work");
        }
        if (!course.puzzle().isPlain() || course.size() == 0) {
            throw new Dropout(Status.REFUSED, "it takes only plain boards, from n = 1");
        }
        if (judge.onlySize().orElse(course.size()) != course.size()) {
            throw new Dropout(
                    Status.REFUSED, "n is hard-coded as " + judge.onlySize().orElseThrow());
        }

        Reply reply = judge.program().ask(sandbox, course.size());
        double seconds = reply.execution().seconds();
        verify(reply);
        Program.JavaMethod method = judge.program().javaMethod();
        Timing timing = method != null && repeatable
                ? JmhTimer.time(
                        Workload.of(
                                method.classes().toString(),
                                method.className(),
                                method.name(),
                                task,
                                course.puzzle(),
                                1),
                        seconds,
                        sandbox)
                : timeProcess(course.size(), seconds < 0.2 ? 15 : seconds < 3 ? 5 : 3);
        boolean lost = timing.startup() != null && timing.seconds() <= timing.error();
        return new Heat(
                name,
                course,
                Status.OK,
                lost ? "too quick to tell from its start-up; the time is an upper bound" : "",
                timing,
                Heat.NO_WORK,
                1);
    }

    private void verify(Reply reply) throws Dropout, IOException {
        if (reply.execution().ending() == Execution.Ending.TOO_MUCH_OUTPUT) {
            throw new Dropout(Status.UNVERIFIED, "its output is too large to verify");
        }
        Finding finding = judge.assess(reply, task, new HashSet<>()).orElse(null);
        if (finding != null) {
            throw new Dropout(
                    judge.isRefusal(reply) ? Status.REFUSED : Status.of(finding.verdict()),
                    finding.summary().replaceFirst("\\. (Here|This).*", ""));
        }
    }

    private Timing timeProcess(int size, int runs) throws IOException, Dropout {
        Timing whole = Timing.of("process", samples(size, runs), null);
        return judge.onlySize().isPresent() ? whole : whole.less(Timing.of("process", samples(TRIVIAL_SIZE, 10), null));
    }

    private double[] samples(int size, int runs) throws IOException, Dropout {
        double[] samples = new double[runs];
        for (int i = 0; i < runs; i++) {
            Execution execution = judge.program().ask(sandbox, size).execution();
            if (execution.ending() != Execution.Ending.EXITED) {
                throw new Dropout(Status.TIMED_OUT, "it did not finish in time");
            }
            samples[i] = execution.seconds();
        }
        return samples;
    }
}
