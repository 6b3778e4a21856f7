/** What the reports of a race and of an experiment share: charts, rounded figures and the machine. */
@NullMarked
package org.nqueens.compare.charts;

import org.jspecify.annotations.NullMarked;
