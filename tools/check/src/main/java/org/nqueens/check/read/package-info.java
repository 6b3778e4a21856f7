/** Works out how a program writes its boards or its count, and reads them. */
@NullMarked
package org.nqueens.check.read;

import org.jspecify.annotations.NullMarked;
