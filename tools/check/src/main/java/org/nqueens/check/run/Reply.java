package org.nqueens.check.run;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a program did for one size.
 *
 * @param printed its output, without colour codes
 * @param returned the JSON of what a function returned; null if it is a whole program, or never returned
 */
public record Reply(int size, String printed, @Nullable String returned, Execution execution) {

    /** Tells whether the answer was returned. A function that returns nothing or a Boolean can only have printed it. */
    public boolean hasValue() {
        return returned != null && !List.of("null", "true", "false").contains(returned);
    }

    public String answer() {
        return returned != null && hasValue() ? returned : printed;
    }
}
