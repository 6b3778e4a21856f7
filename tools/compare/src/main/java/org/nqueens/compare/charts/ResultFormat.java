package org.nqueens.compare.charts;

/** The ways to write the results of a race or an experiment. */
public enum ResultFormat {
    TABLE,
    JSON,
    CSV,
    MARKDOWN,
    HTML
}
