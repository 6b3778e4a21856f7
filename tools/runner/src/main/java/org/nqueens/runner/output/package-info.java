/** Where results go, and the formats of reports. */
@NullMarked
package org.nqueens.runner.output;

import org.jspecify.annotations.NullMarked;
