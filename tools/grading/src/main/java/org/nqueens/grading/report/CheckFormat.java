package org.nqueens.grading.report;

import org.nqueens.formats.BadInput;
import org.nqueens.formats.Text;

/** The ways to write what a check found. */
public enum CheckFormat {
    /** A letter for each submission. */
    TABLE,
    JSON,
    CSV,
    MARKDOWN,
    /** The results.json that a Gradescope autograder writes. */
    GRADESCOPE,
    /** JUnit's XML report. */
    JUNIT;

    public void requireFits(int submissions) {
        if (submissions != 1 && (this == GRADESCOPE || this == JUNIT)) {
            throw new BadInput("the format " + Text.id(this) + " is for one submission, and there are " + submissions
                    + "\nTo take a folder or a zip as one submission, add --single.");
        }
    }
}
