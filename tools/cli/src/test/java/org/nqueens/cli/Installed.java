package org.nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import org.nqueens.programs.process.ChildProcess;

/** The programs beyond the JDK that a test needs. */
final class Installed {

    private Installed() {}

    /** Without the program, the test fails in the full build and is skipped visibly in any other. */
    static void require(String program) {
        boolean installed = ChildProcess.isInstalled(program);
        assumeTrue(installed || Boolean.getBoolean("nqueens.full"), program + " is not installed");
        assertThat(installed).as("%s is installed", program).isTrue();
    }
}
