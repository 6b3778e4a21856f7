package org.nqueens.compare;

import java.io.IOException;
import org.nqueens.runner.Question;

/** Something that can be raced. */
interface Contestant {

    /** A run did not give a time. */
    final class Dropout extends Exception {
        final Status status;

        Dropout(Status status, String note) {
            super(note);
            this.status = status;
        }
    }

    String name();

    boolean answers(Question task);

    /** Verifies its answer on a course, and then times it. */
    Heat run(Course course, Question task, int threads) throws Dropout, IOException;

    /** One that failed its check, and so never runs. */
    record Disqualified(String name, Status status, String reason) implements Contestant {
        @Override
        public boolean answers(Question task) {
            return true;
        }

        @Override
        public Heat run(Course course, Question task, int threads) throws Dropout {
            throw new Dropout(status, reason);
        }
    }
}
