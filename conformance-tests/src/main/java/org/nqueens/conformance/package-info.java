/**
 * The contract that every algorithm keeps, as a reusable test kit.
 *
 * <p>{@link org.nqueens.conformance.Rule} states the contract. A test class runs it by implementing
 * {@link org.nqueens.conformance.Contract}; a program runs it through {@link org.nqueens.conformance.Conformance}.
 */
@NullMarked
package org.nqueens.conformance;

import org.jspecify.annotations.NullMarked;
