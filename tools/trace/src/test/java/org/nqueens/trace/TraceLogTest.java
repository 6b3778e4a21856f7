package org.nqueens.trace;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.nqueens.api.Puzzle;
import org.nqueens.engine.steps.Recording;

class TraceLogTest {
    private static String log(Recording... recordings) {
        return Recordings.written(TraceFormat.LOG, recordings);
    }

    @Test
    void saysWhatRejectsASquare() {
        assertThat(log(Recordings.of("backtracking-arrays", 2), Recordings.of("bitmask", 1)))
                .isEqualTo("""
                placed (0,0)
                  rejected (1,0): attacked by (0,0)
                  rejected (1,1): attacked by (0,0)
                placed (0,1)
                  rejected (1,0): attacked by (0,1)
                  rejected (1,1): attacked by (0,1)
                backtracking-arrays: 0 solutions in 6 steps

                placed (0,0)
                  found [0]
                bitmask: 1 solution in 2 steps
                """);
        assertThat(log(Recordings.of("backtracking-arrays", Puzzle.of(4).withBlocked(0, 0), 9)))
                .startsWith("rejected (0,0): blocked\n");
    }

    @Test
    void marksTheFirstMistakeAndTellsOfACrash() {
        assertThat(log(Recordings.faulty())).isEqualTo("""
                placed (0,0)
                  placed (1,1)
                  ^ The first mistake: It put a queen on (1,1), which the queen on (0,0) attacks, and went on to report the board.
                    found [0, 1]
                    found a malformed board
                mine.py crashed after 4 steps: IndexError
                """);
    }

    @Test
    void aWrongBoardIsNotCountedAsASolution() {
        Recording recording = new Recording("mine.py", Puzzle.of(2), 100);
        recording.found(null);

        assertThat(log(recording)).endsWith("mine.py: 0 solutions and 1 wrong board in 1 step\n");
    }

    @Test
    void aMovedQueenAttacksFromHerNewSquare() {
        Recording recording = new Recording("local", Puzzle.of(4), 100);
        recording.placed(0, 0, 0);
        recording.placed(1, 1, 0);
        recording.moved(1, 3);
        recording.rejected(0, 2);

        assertThat(log(recording)).contains("\nmoved (1,3)\n    rejected (0,2): attacked by (1,3)\n");
    }

    @ParameterizedTest
    @EnumSource(names = {"LOG", "JSON"})
    void isWrittenAStepAtATime(TraceFormat format) {
        List<String> pieces = new ArrayList<>();
        format.write(List.of(Recordings.of("bitmask", 6)), pieces::add);

        assertThat(pieces).hasSizeGreaterThan(152).allMatch(piece -> piece.length() < 300);
    }
}
