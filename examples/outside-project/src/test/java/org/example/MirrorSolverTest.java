package org.example;

import org.nqueens.conformance.Contract;
import org.nqueens.api.Algorithm;
class MirrorSolverTest implements Contract {
    @Override
    public Algorithm algorithm() {
        return new MirrorSolver();
    }
}
