package org.nqueens.conformance;

import org.nqueens.api.Algorithm;

/** The kit as an outside project uses it, on a solver that keeps the contract but not the core solvers' order. */
class OutsideSolverTest implements Contract {
    @Override
    public Algorithm algorithm() {
        return new WrongSolvers.Textbook();
    }
}
