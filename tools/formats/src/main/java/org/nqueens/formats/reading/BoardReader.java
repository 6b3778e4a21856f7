package org.nqueens.formats.reading;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.nqueens.api.Board;
import org.nqueens.formats.BadInput;
import org.nqueens.formats.boards.WrittenBoard;
import org.nqueens.formats.reading.Context.Source;
import org.nqueens.formats.reading.Phrase.Kind;
import org.nqueens.formats.reading.Phrase.Trait;
import org.nqueens.formats.reading.Sighting.Doubt;

/**
 * Reads boards in the forms that people write and print, among any other text. It takes one pass, in linear time, and
 * holds one board in memory.
 *
 * <p>The {@link Tokeniser} splits the text, and {@link Phrases} groups the tokens into rows, lists and pairs. Three
 * decoders without state, {@link Grids}, {@link Columns} and {@link Pairs}, say what they see in those. This class passes
 * that on, unless a board beside it explains it away. A board's size comes from the text itself, so an 8 x 8 grid is never
 * taken for two of 4 x 4.
 */
public final class BoardReader {
    /** For a message about text that could not be read. */
    public static final String FORMS =
            "a board is a square grid with rows such as .Q.. or 0 1 0 0, a line of columns such as 1 3 0 2,"
                    + " or pairs such as (0,1) (1,3) (2,0) (3,2)";

    private static final int MOST_DOUBTFUL = 4;

    private final Lookahead<Phrase> phrases;
    private final Context context;
    private final BoardListener listener;
    private final List<Sighting> doubtful = new ArrayList<>(); // these wait for the next board

    private BoardReader(Reader text, Context context, BoardListener listener) {
        phrases = new Lookahead<>(new Phrases(Tokeniser.tokens(text), context)::nextLine);
        this.context = context;
        this.listener = listener;
    }

    /** Reads a program's output. The size that is expected, or 0 for none, only settles what would else be ambiguous. */
    public static void read(Reader text, int expectedSize, BoardListener listener) throws IOException {
        new BoardReader(text, new Context(expectedSize, Source.OUTPUT), listener).readAll();
    }

    /** Reads a file of boards, in which a line may be a comment. */
    public static void readFile(Reader text, BoardListener listener) throws IOException {
        new BoardReader(text, new Context(0, Source.BOARD_FILE), listener).readAll();
    }

    private void readAll() throws IOException {
        try {
            while (phrases.peek(0).kind() != Kind.END_OF_TEXT) {
                switch (phrases.peek(0).kind()) {
                    case ROW -> Grids.read(phrases, context).forEach(this::weigh);
                    case LIST -> {
                        if (context.listSize() == 0 && Columns.haveAnIndex(phrases)) {
                            context.startTable(phrases.peek(0).cells().size() - 1);
                        }
                        if (context.listSize() == 0) {
                            context.startFrom(Columns.firstOriginShown(phrases));
                        }
                        Columns.read(phrases, context, this::weigh);
                    }
                    case PAIR, CHESS_SQUARE, SENTENCE_PAIR -> Pairs.read(phrases, context, this::weigh);
                    case EMPTY_BOARD -> weigh(Sighting.of(WrittenBoard.of(Board.of()), Notation.GRID, phrases.next()));
                    case DAMAGED_LIST -> weigh(Sighting.leftover(phrases.next()));
                    case UNKNOWN_FORM -> weigh(Sighting.fragment(null, phrases.next()));
                    default -> phrases.next();
                }
            }
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
        doubtful.forEach(this::passOn);
    }

    private void weigh(Sighting seen) {
        if (seen.board() != null) {
            doubtful.removeIf(earlier -> earlier.isExplainedBy(seen));
        }
        if (seen.doubt() == Doubt.NONE) {
            while (seen.board() != null && !doubtful.isEmpty()) {
                passOn(doubtful.remove(0));
            }
            passOn(seen);
        } else if (!context.lastExplains(seen) && !(seen.doubt() == Doubt.LABELS && headsATable(seen.start()))) {
            doubtful.add(seen);
        }
        if (doubtful.size() > MOST_DOUBTFUL) {
            passOn(doubtful.remove(0));
        }
    }

    /** A table with a board in each row may number its columns. Only a gap above its index tells that from a board. */
    private boolean headsATable(Phrase header) {
        Phrase next = phrases.peek(0);
        int more = next.kind() == Kind.LIST && !next.is(Trait.BRACKETED)
                ? next.cells().size() - header.cells().size()
                : -1;
        if (more == 1 && header.is(Trait.INDENTED)) {
            context.startTable(header.cells().size());
            return true;
        } else if (more == 0
                && context.source == Source.BOARD_FILE
                && header.is(Trait.DELIMITED)
                && !header.is(Trait.BRACKETED)
                && header.place().line() == 1) {
            throw new BadInput("line 1 counts up, so it could be a header or a faulty board;"
                    + " delete it if it is a header, or put it in brackets if it is a board");
        }
        return false;
    }

    private void passOn(Sighting seen) {
        if (seen.board() == null || seen.notation() == null) {
            listener.fragment(seen.notation(), seen.start().place());
        } else {
            listener.board(seen.board(), seen.notation(), seen.start().place());
            context.learn(seen);
        }
    }
}
