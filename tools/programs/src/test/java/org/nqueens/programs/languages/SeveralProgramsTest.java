package org.nqueens.programs.languages;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nqueens.programs.Source;

class SeveralProgramsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            queens.py     | queens = []         | queens_final.py | queens = [0]            | true
            board.py      | x = 1               | main.py         | from board import x     | false
            queens.py     | x = 1               | test_queens.py  | assert True             | false
            helpers.py    | def f(): pass       | special.py      | print(92)               | false
            inspect.py    | print(1)            | special.py      | print(92)               | true
            latest.py     | x = 1               | queens.py       | x = 2                   | true
            __init__.py   | ``                  | queens.py       | x = 1                   | false
            Solution.java | class Solution {}   | solution.py     | x = 1                   | true
            Old.java      | class Solution {}   | Solution.java   | class Solution {}       | true
            Board.java    | class Board {}      | Main.java       | class Main { Board b; } | false
            Kind.java     | enum Kind {}        | Main.java       | class Main { Kind k; }  | false
            board.c       | int safe() {}       | main.c          | int main() {}           | false
            one.c         | int main() {}       | two.c           | int main() {}           | true
            board.js      | exports.x = 1       | index.js        | b = require('./board')  | false
            """)
    void filesThatMakeNoUseOfEachOtherAreSeveralPrograms(
            String name, String text, String otherName, String otherText, boolean areSeveral) {
        assertThat(SeveralPrograms.in(List.of(new Source(name, text), new Source(otherName, otherText))))
                .hasSize(areSeveral ? 2 : 1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Solution.java | class Solution {}     | Solution_v2.java | class Solution {}     | Solution_v2.java
            a/Main.java   | package a; class M {} | b/Main.java      | package b; class M {} | a/Main.java b/Main.java
            Hello.java    | class Hello {}        | Queens.java      | class Queens {}       | Hello.java Queens.java
            one.c         | int main() {}         | two.c            | int main() {}         | two.c
            main.cpp      | int main() {}         | solution.cpp     | class Solution {};    | main.cpp solution.cpp
            """)
    void aProgramIsBuiltWithoutTheDraftsThatClashWithIt(
            String name, String text, String otherName, String otherText, String kept) {
        assertThat(SeveralPrograms.in(List.of(new Source(name, text), new Source(otherName, otherText))))
                .last()
                .asInstanceOf(InstanceOfAssertFactories.list(Source.class))
                .map(Source::name)
                .containsExactlyInAnyOrder(kept.split(" ", -1));
    }

    @Test
    void anEntryNamesAFileEvenIfThatIsTheOnlyProgram() {
        List<List<Source>> programs = List.of(List.of(new Source("Part1.py", "print(92)")));
        assertThat(SeveralPrograms.named("part1.py", programs)).isEqualTo(programs);
        assertThat(SeveralPrograms.named("part2.py", programs)).isEmpty();
    }
}
