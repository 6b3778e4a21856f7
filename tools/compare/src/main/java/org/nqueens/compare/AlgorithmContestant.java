package org.nqueens.compare;

import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import org.nqueens.api.Algorithm;
import org.nqueens.check.run.Sandbox;
import org.nqueens.runner.Question;

/**
 * An algorithm that implements the API.
 *
 * @param classes where a child finds a plug-in; empty if it is built in
 */
record AlgorithmContestant(Algorithm algorithm, String classes, Sandbox sandbox, Referee referee)
        implements Contestant {

    @Override
    public String name() {
        return algorithm.name();
    }

    @Override
    public boolean answers(Question task) {
        return task.isAnsweredBy(algorithm);
    }

    @Override
    public Heat run(Course course, Question task, int threads) throws Dropout, IOException {
        Optional<String> refusal = task.refusal(algorithm, course.puzzle());
        if (refusal.isPresent()) {
            throw new Dropout(Status.REFUSED, refusal.get());
        }
        Workload workload = Workload.of(classes, name(), "", task, course.puzzle(), threads);
        Duration patience =
                sandbox.timeout().multipliedBy(task == Question.FIND ? 8 : 1).plusSeconds(5);
        Rehearsal.Result rehearsal = workload.runIn(
                sandbox.withTimeout(patience),
                Rehearsal.class,
                sandbox.timeout().toMillis(),
                Rehearsal.Result.class);
        if (rehearsal.status() != Status.OK) {
            throw new Dropout(rehearsal.status(), rehearsal.note());
        }
        referee.verify(course.puzzle(), task, rehearsal.answer());
        Timing timing = JmhTimer.time(workload.withSeeds(rehearsal.seeds()), rehearsal.seconds(), sandbox);
        return new Heat(name(), course, Status.OK, "", timing, rehearsal.work(), rehearsal.seeds());
    }
}
