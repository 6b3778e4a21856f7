package org.nqueens.formats.reading;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatedNumberTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Found 14,200 of 2,680.                | [14200, 2680]
            Board 1,3,0,2                         | [1, 3, 0, 2]
            Total: 92.0, or -1                    | [92, -1]
            8x8, 8-queens, #3, n=8, [92], n-1     | [8, 8, 8, 3, 8, 92, 1]
            Solving...92solutions                 | [92]
            \u5171\u670992\u4E2A\u89E3            | [92]
            x86 Q3 4th 0.25 1.2.3 1e-05 1,234.5   | []
            12 ms, 3s, 4 seconds, 5 us, 2.0 sec   | []
            2 solutions, 3 steps, 4 used          | [2, 3, 4]
            1 3 0 2                               | []
            [1, 3, 0, 2]                          | []
            8 92 12                               | [8, 92, 12]
            123456789012345678901234567890        | []
            """)
    void findsTheWholeNumbers(String text, String values) {
        assertThat(StatedNumber.in(text).stream().map(StatedNumber::value).toList())
                .hasToString(values);
    }

    @Test
    void aLabelIsTheSameForAnotherSize() {
        assertThat(StatedNumber.in("N = 1: found 1 solution in 0.5 s\nN = 12: Found 14,200 solutions in 31 s"))
                .extracting(StatedNumber::label)
                .containsExactly("n=#:fou", ":fou#solin", "n=#:fou", ":fou#solin");
    }

    @Test
    void colourCodesAreLeftOut() {
        assertThat(StatedNumber.in("Done\r\n\u001B[1;32mTotal: 92\u001B[0m\r\n"))
                .containsExactly(new StatedNumber(92, "tot:#", "Total: 92"));
    }
}
