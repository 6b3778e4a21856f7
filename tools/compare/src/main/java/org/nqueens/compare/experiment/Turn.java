package org.nqueens.compare.experiment;

import java.time.Duration;

/**
 * One run that is to be made. It is plain data, so it can go to a child.
 *
 * @param contestant an index into the contestants
 * @param source an index into the design's sources
 */
record Turn(int contestant, int source, int seed, long timeoutMillis) {

    Duration timeout() {
        return Duration.ofMillis(timeoutMillis);
    }
}
