/** What a check can find, as facts without sentences. */
@NullMarked
package org.nqueens.judge.findings;

import org.jspecify.annotations.NullMarked;
