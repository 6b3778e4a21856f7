package org.nqueens.compare.charts;

import java.math.BigDecimal;
import org.nqueens.formats.Text;

/** Numbers that are rounded and given units, for people. */
public final class Figures {

    /** Follows a time limit, and says which clock it goes by. */
    public static final String FOR_EACH_RUN =
            " for each run (of processor time for a program, and on the clock for an algorithm). ";

    private Figures() {}

    public static String time(double seconds) {
        return scaled(seconds * 1e9, "ns", "us", "ms", "s");
    }

    public static String bytes(double bytes) {
        return scaled(bytes, "B", "kB", "MB", "GB");
    }

    public static String percent(double proportion) {
        boolean isNearlyCertain = proportion > 0 && proportion < 1 && (proportion < 0.001 || proportion > 0.999);
        return Text.format(isNearlyCertain ? "%.3f%%" : "%.1f%%", 100 * proportion);
    }

    /** Writes a time limit exactly, as in {@code 0.5 s}. */
    public static String limit(double seconds) {
        return BigDecimal.valueOf(seconds).stripTrailingZeros().toPlainString() + " s";
    }

    /** Returns {@code gave up} for {@code GAVE_UP}. */
    public static String words(Enum<?> constant) {
        return Text.id(constant).replace('-', ' ');
    }

    /** Gives three significant digits, or the whole part if that has more. */
    public static String digits(double value) {
        return Text.format(value < 9.995 ? "%.2f" : value < 99.95 ? "%.1f" : "%,.0f", value);
    }

    private static String scaled(double value, String... units) {
        int unit = (int) Math.max(0, Math.min(units.length - 1, Math.floor(Math.log10(value * 1.0005) / 3)));
        return digits(value / Math.pow(1000, unit)) + " " + units[unit];
    }
}
