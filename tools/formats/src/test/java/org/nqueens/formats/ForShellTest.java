package org.nqueens.formats;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ForShellTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            src/Queens.java | src/Queens.java
            week 5/a$b.py   | 'week 5/a$b.py'
            O'Neill.py      | "O'Neill.py"
            O\u2019Neill.py | "O\u2019Neill.py"
            """)
    void aWordIsQuotedAsBothShAndPowerShellReadIt(String word, String written) {
        assertThat(Text.forShell(word)).isEqualTo(written);
    }

    @Test
    void whatAShellWouldExpandNeverStandsInDoubleQuotes() {
        assertThat(Text.forShell("it's $(date).py")).startsWith("'");
    }
}
