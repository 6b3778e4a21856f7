package org.nqueens.formats.reading;

import static org.nqueens.formats.reading.Token.Kind.COLON;
import static org.nqueens.formats.reading.Token.Kind.DELIMITER;
import static org.nqueens.formats.reading.Token.Kind.EMPTY_SQUARE;
import static org.nqueens.formats.reading.Token.Kind.END;
import static org.nqueens.formats.reading.Token.Kind.NUMBER;
import static org.nqueens.formats.reading.Token.Kind.OPEN;
import static org.nqueens.formats.reading.Token.Kind.QUEEN;
import static org.nqueens.formats.reading.Token.Kind.QUOTE;
import static org.nqueens.formats.reading.Token.Kind.SPACE;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.nqueens.formats.reading.BoardListener.Place;
import org.nqueens.formats.reading.Context.Source;
import org.nqueens.formats.reading.Phrase.Kind;
import org.nqueens.formats.reading.Phrase.Trait;

/** Groups tokens into runs of cells, a line at a time. A run ends at a word, a colon, a bracket or the end of a line. */
final class Phrases {
    /** The most tokens that are looked ahead, and the most phrases that are held. */
    private static final int WINDOW = 1000;

    private static final Token NOTHING = Token.of("\n");
    private static final Pattern DIGITS = Pattern.compile("\\d{1,9}");

    /** A hash starts a comment, except in a label such as "#3:", a spreadsheet's "#REF!", or a row with hashes. */
    private static final Pattern NO_COMMENT =
            Pattern.compile("#((\\d+([:.)]| *\\[)|[A-Z/0]+[!?]|N/A).*|[\\W0_XxOo]*|(?=.*#)[\\W0_XxOoQ]*)");

    /** In a file this may be a row that was commented out, but a program prints none. */
    private static final Pattern ROW_OF_SIGNS = Pattern.compile("[\\W0_XxOoQ]*");

    private final Lookahead<Token> tokens;
    private final Context context;
    private final List<Phrase> line = new ArrayList<>();
    private final EnumSet<Trait> traitsOfLine = EnumSet.noneOf(Trait.class);
    private Place place = new Place(1, "");
    private int wording;
    private boolean hashIsACell; // on this line
    private int depth; // of brackets
    private Token previous = NOTHING; // other than a space
    private Cells run = new Cells();
    private Token lastCell = NOTHING; // of the run
    private int quoteStart = -1; // the size of the run when the open quotation began

    Phrases(Lookahead<Token> tokens, Context context) {
        this.tokens = tokens;
        this.context = context;
    }

    /** Returns the phrases of the next line, or of the next part of a very long one. */
    List<Phrase> nextLine() {
        line.clear();
        while (line.size() < WINDOW) {
            Token token = tokens.next();
            if (token.endsALine()) {
                return endLine(token);
            } else if (context.source == Source.PUZZLE_FILE && !token.separatesCells()) {
                addEachSign(token);
            } else if (token.text().charAt(0) != '#' || !startsAComment(token)) {
                accept(token);
            } else if (context.source == Source.BOARD_FILE || run.size() > 0) {
                skipComment();
            } else { // a program numbers what it prints
                addWord("#", "");
            }
            previous = token.kind() == SPACE || (token.kind() == QUOTE && depth == 0) ? previous : token;
        }
        return selection();
    }

    private List<Phrase> selection() {
        return context.source == Source.PUZZLE_FILE ? new ArrayList<>(line) : Shapes.select(line, context);
    }

    private boolean startsAComment(Token hash) {
        if (depth == 0 && wording == 0 && !hashIsACell) {
            StringBuilder rest = new StringBuilder(hash.text());
            for (int i = 0; i < WINDOW && !tokens.peek(i).endsALine(); i++) {
                rest.append(tokens.peek(i).text());
            }
            hashIsACell = NO_COMMENT.matcher(rest).matches()
                    || (context.source == Source.OUTPUT
                            && ROW_OF_SIGNS.matcher(rest).matches());
        }
        return depth == 0 && (run.isList() || (wording == 0 && !hashIsACell));
    }

    private void skipComment() {
        endRun(false);
        if (line.isEmpty()) { // a comment is no blank line
            add(Kind.WORDS, new Cells());
        }
        while (!tokens.peek(0).endsALine()) {
            tokens.next();
        }
    }

    private void accept(Token token) {
        String text = token.text();
        if (previous.endsALine() && (token.kind() == SPACE || token.kind() == DELIMITER)) {
            traitsOfLine.add(Trait.INDENTED);
        }
        switch (token.kind()) {
            case NUMBER -> addNumber(token);
            case NUMBERS -> DIGITS.matcher(text).results().forEach(n -> addCell(Integer.parseInt(n.group()), NOTHING));
            case QUEEN -> addCell(Cells.cell('Q'), token);
            case EMPTY_SQUARE -> addCell(Cells.cell('.'), token);
            case SIGNS -> addSigns(token);
            case WORD -> addWord(text.substring(0, token.value()), text.substring(token.value()));
            case CHESS_SQUARE -> {
                String name = text.toLowerCase(Locale.ROOT).replace("q", "");
                add(Kind.CHESS_SQUARE, Cells.of(Integer.parseInt(name.substring(1)), name.charAt(0) - 'a' + 1));
            }
            case UNKNOWN_FORM -> add(Kind.UNKNOWN_FORM, new Cells());
            case SPACE -> {
                if (text.equals("<") && tokens.peek(0).text().equals("svg")) {
                    add(Kind.UNKNOWN_FORM, new Cells());
                }
            }
            case DELIMITER -> endField();
            case BAR -> {
                if (tokens.peek(0).kind() == SPACE && afterSpaces().equals(token)) {
                    addCell(Cells.cell(' '), NOTHING);
                }
            }
            case QUOTE -> quote();
            case OPEN -> open();
            case CLOSE -> close();
            case COLON, QUANTITY -> {
                if (depth == 0 || !text.equals(":")) { // a dictionary is one run
                    endRun(false);
                }
            }
            default -> {}
        }
    }

    private void addCell(int cell, Token written) {
        run.add(cell);
        lastCell = written;
    }

    private void addEachSign(Token token) {
        token.text().codePoints().forEach(sign -> addCell(Cells.cell(sign), token));
        if (token.text().length() > 1 && token.kind() != NUMBER) {
            traitsOfLine.add(Trait.COMPACT);
        }
    }

    /** "3." numbers the list that follows it, but NumPy writes each cell that way. */
    private void addNumber(Token number) {
        addCell(number.value(), number);
        if (run.size() == 1 && depth == 0 && number.text().endsWith(".")) {
            Token next = afterSpaces();
            if (next.kind() != NUMBER || !next.text().endsWith(".")) {
                endRun(false);
            }
        }
    }

    /** Four signs are a whole row, and fewer may be one wide cell, such as "_Q_". An ideograph may be a whole word. */
    private void addSigns(Token token) {
        String text = token.text();
        int first = text.codePointAt(0);
        if (text.codePointCount(0, text.length()) >= Shapes.LONG_RUN) {
            endRun(false);
            addCell(Cells.cell('?'), token);
            endRun(depth > 0);
        } else if (Character.getType(first) == Character.OTHER_LETTER
                && EnumSet.of(NUMBER, COLON, OPEN).contains(afterSpaces().kind())) {
            addWord(text, "");
        } else if (text.length() == 1 || lacksASpace(text)) {
            text.chars().forEach(sign -> addCell(Cells.cell(sign), token));
        } else {
            int sign = text.codePoints().filter(Cells::isQueen).findFirst().orElse(first);
            addCell(Cells.cell(Character.isDigit(sign) ? '?' : sign), token);
        }
    }

    /** In "_ Q_ _", the neighbours show that a cell is one sign wide. */
    private boolean lacksASpace(String signs) {
        return signs.length() == 2
                && signs.charAt(0) != signs.charAt(1)
                && Stream.of(lastCell, afterSpaces())
                        .anyMatch(beside -> beside.text().length() == 1 && signs.contains(beside.text()));
    }

    /** What is glued to a word may be the first cells of a row, as it is after a prompt. */
    private void addWord(String word, String glued) {
        endRun(false);
        place = new Place(place.line(), word.toLowerCase(Locale.ROOT));
        wording = 31 * wording + place.heading().hashCode() | 1;
        boolean isCells = glued.chars().anyMatch(sign -> sign == 'Q' || Character.isDigit(sign));
        add(Kind.WORDS, Cells.of(isCells ? "" : glued));
        if (isCells) {
            accept(Token.of(glued));
        }
    }

    private void endField() {
        traitsOfLine.add(Trait.DELIMITED);
        if (depth == 0 && wording == 0 && (previous.endsALine() || previous.kind() == DELIMITER)) {
            run.add(Cells.EMPTY_FIELD);
        }
    }

    /** In brackets, a quotation is a cell or else a whole row. */
    private void quote() {
        if (quoteStart == run.size() && previous.kind() == QUOTE) {
            addCell(Cells.cell(' '), NOTHING);
        } else if (quoteStart >= 0) {
            boolean isOneCell = lastCell.text().length() <= (lastCell.kind() == NUMBER ? 2 : 1)
                    || lastCell.kind() == QUEEN
                    || lastCell.kind() == EMPTY_SQUARE;
            boolean followsARow = !line.isEmpty() && line.get(line.size() - 1).is(Trait.QUOTED);
            if (run.size() > quoteStart + 1 || (quoteStart == 0 && !isOneCell) || followsARow) {
                endRun(true);
            }
        }
        quoteStart = quoteStart < 0 && depth > 0 ? run.size() : -1;
    }

    private void open() {
        String inside = tokens.peek(0).text();
        if (inside.length() == 1
                && !"[]\n".contains(inside)
                && tokens.peek(1).text().equals("]")) {
            addCell(Cells.cell(inside.charAt(0)), tokens.next()); // one cell in a box, as in [Q][ ][ ]
            tokens.next();
        } else {
            endRun(false);
            depth++;
        }
    }

    private void close() {
        quoteStart = -1;
        if (depth == 0 || run.size() > 0) { // without an open bracket it follows a label, as in "3) 1 3 0 2"
            endRun(depth > 0);
        } else {
            add(depth > 1 && previous.text().equals("[") ? Kind.EMPTY_BOARD : Kind.END_OF_LIST, new Cells());
        }
        depth = Math.max(0, depth - 1);
    }

    private List<Phrase> endLine(Token end) {
        if (previous.kind() == DELIMITER) {
            endField();
        }
        if (context.source == Source.PUZZLE_FILE || (depth == 1 && wording != 0 && !",[]{".contains(previous.text()))) {
            depth = 0; // a sentence may leave a bracket open
        }
        boolean wraps = depth > 0
                && (previous.text().equals(",")
                        || afterSpaces().text().equals("]")
                        || (run.size() > 20 && Cells.isNumber(run.get(0)))); // as NumPy wraps a long list
        if (!wraps || end.kind() == END) {
            endRun(depth > 0);
        }
        List<Phrase> phrases = selection();
        boolean endsPairs = phrases.size() > 1 && Pairs.starts(phrases.get(phrases.size() - 1));
        if (depth == 0 && (line.isEmpty() || endsPairs)) {
            phrases.add(phrase(Kind.BLANK_LINE, new Cells()));
        }
        if (end.kind() == END) {
            place = new Place(place.line() - (previous.endsALine() ? 1 : 0), place.heading());
            phrases.add(phrase(depth > 0 ? Kind.UNKNOWN_FORM : Kind.END_OF_TEXT, new Cells()));
            depth = 0;
        }
        place = new Place(place.line() + 1, place.heading());
        traitsOfLine.clear();
        wording = 0;
        hashIsACell = false;
        quoteStart = -1;
        previous = NOTHING;
        return phrases;
    }

    private Token afterSpaces() {
        int ahead = 0;
        while (ahead < WINDOW && tokens.peek(ahead).kind() == SPACE) {
            ahead++;
        }
        return tokens.peek(ahead);
    }

    private void endRun(boolean bracketed) {
        if (run.size() > 0) {
            Phrase phrase = phrase(Kind.ROW, run);
            phrase = bracketed ? phrase.with(Trait.BRACKETED) : phrase;
            phrase = quoteStart >= 0 ? phrase.with(Trait.QUOTED) : phrase;
            (context.source == Source.PUZZLE_FILE ? Optional.of(phrase) : Shapes.of(phrase, lastCell, context))
                    .ifPresent(line::add);
            run = new Cells();
        }
        lastCell = NOTHING;
    }

    private void add(Kind kind, Cells cells) {
        endRun(false);
        line.add(phrase(kind, cells));
    }

    private Phrase phrase(Kind kind, Cells cells) {
        return new Phrase(kind, cells, place, wording, traitsOfLine.clone());
    }
}
