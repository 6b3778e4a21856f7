/** C and C++, which share a toolchain. */
@NullMarked
package org.nqueens.programs.c;

import org.jspecify.annotations.NullMarked;
