package org.nqueens.check.read;

import java.util.List;

/** One way that boards may be written. Whatever does not fit it is passed over as noise. */
public interface Layout {

    List<Drawn> read(String text, int size);

    /** Tells whether a stray number, such as a total, could pass for a 1 x 1 board. */
    boolean isNumeric();

    /** Describes the layout for the report. */
    String description();
}
