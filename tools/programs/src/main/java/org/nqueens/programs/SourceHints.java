package org.nqueens.programs;

import java.util.regex.Pattern;

/**
 * What a glance at the source suggests. Hints decide what is tried first and how often, and never a verdict.
 *
 * @param isKnown false for a command or a jar, whose source is not at hand
 * @param looksRandom whether it may draw random numbers, so that more seeds are worth trying
 * @param hasOwnRandomness whether it has a Java generator of its own
 * @param waitsVisibly whether it can be seen to wait for input, as Node.js with its events cannot
 */
public record SourceHints(
        boolean isKnown,
        boolean readsArguments,
        boolean readsStdin,
        boolean looksRandom,
        boolean usesThreads,
        boolean hasOwnRandomness,
        boolean waitsVisibly) {
    public static final SourceHints UNKNOWN = new SourceHints(false, true, true, true, false, false, false);

    private static final Pattern ARGUMENTS = Pattern.compile(
            "(?<!char\\s{0,3}\\*{0,2}\\s{0,3}|String\\s{1,3})\\b(argv|args?)\\s*(\\[\\s*[\\w+]|\\.(length|slice))|\\b(sys|process)\\.argv|argparse|\\bgetopt|\\bargc\\s*[<>=!]");
    private static final Pattern STDIN = Pattern.compile(
            "System\\.(in|console)|\\b(cin|scanf\\w*|stdin|readln|readline|gets|getchar|StdIn|fileinput)\\b|(?<![.\\w])(input|prompt)\\s*\\(|readFileSync");
    private static final Pattern RANDOM = Pattern.compile(
            "(?i)\\b(s?rand|random\\w*|ThreadLocalRandom|mt19937\\w*|shuffle|rand(int|range))\\s*[.( ]");
    private static final Pattern OWN_RANDOMNESS =
            Pattern.compile("new\\s+[\\w.]*Random\\b|Math\\.random|ThreadLocalRandom|shuffle\\(\\w+\\)");
    private static final Pattern THREADS = Pattern.compile(
            "pragma\\s+omp|pthread_create|\\bthread\\b|\\bThread\\s*[({\\[]|Executor|ForkJoin|\\bparallel|multiprocessing|\\basync\\s*\\(");

    /** Takes source code without its comments. */
    public static SourceHints of(String code) {
        String used = code.replaceAll("(?m)^\\h*(import|#\\h*include)\\b(?!.*argparse).*", "");
        return new SourceHints(
                true,
                ARGUMENTS.matcher(used).find(),
                STDIN.matcher(used).find(),
                RANDOM.matcher(used).find(),
                THREADS.matcher(used).find(),
                OWN_RANDOMNESS.matcher(used).find(),
                !used.contains("process.stdin"));
    }
}
