import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Completes the folder of notices that goes into a jar, and fails if a bundled library has no licence text in it. */
final class Licences {
    /** A line of THIRD-PARTY.txt, as in {@code (MIT License) FastCSV (de.siegmar:fastcsv:4.1.0 - https://...)}. */
    private static final Pattern LIBRARY =
            Pattern.compile("\\s*(?<licences>\\(.*\\)) .* \\([^:\\s]+:(?<name>[^:\\s]+):(?<version>\\S+) - .*\\)");

    /** These texts name no holder, so one copy serves every library that is under them. */
    private static final Map<String, String> STANDARD_TEXTS = Map.of(
            "apache_v2.txt", "Apache[^()]*2\\.0",
            "epl_v1.txt", "Eclipse Public License.*1\\.0",
            "epl_v2.txt", "Eclipse Public License.*2\\.0",
            "lgpl_v2_1.txt", "GNU Lesser[^()]*2\\.1");

    private record Copyright(String file, String years, String holder) {}

    private static final Copyright ASM = new Copyright("LICENSE.txt", "2000-2011", "INRIA, France Telecom");

    /** Code under the BSD 3-Clause licence whose jar has no text. tomlj has ANTLR inside it, which no POM shows. */
    private static final Map<String, Copyright> BSD = Map.of(
            "choco-solver", new Copyright("LICENSE.txt", "1999", "IMT Atlantique"),
            "asm", ASM,
            "asm-commons", ASM,
            "asm-tree", ASM,
            "tomlj", new Copyright("ANTLR.txt", "2012-2022", "The ANTLR Project"));

    public static void main(String[] args) throws IOException {
        Path notices = Path.of(args[0]);
        Path form = notices.resolve("standard-licences/bsd_3.txt.ftl");
        List<String> without = new ArrayList<>();
        for (String line : Files.readAllLines(notices.resolve("THIRD-PARTY.txt"))) {
            Matcher library = LIBRARY.matcher(line);
            if (library.matches()) {
                Path own = notices.resolve(library.group("name") + "-" + library.group("version"));
                if (BSD.containsKey(library.group("name"))) {
                    fillIn(form, BSD.get(library.group("name")), own);
                }
                if (hasOwnText(own)
                        || hasOwnText(Path.of(own + "-sources"))
                        || hasStandardText(library.group("licences"), notices)) {
                    continue;
                }
            }
            if (!line.isBlank() && !line.startsWith("Lists of ")) {
                without.add(line);
            }
        }
        Files.delete(form);
        if (!without.isEmpty()) {
            System.err.println("These libraries have no licence text. docs/sources.md says how to add one.");
            without.forEach(System.err::println);
            System.exit(1);
        }
    }

    private static void fillIn(Path form, Copyright copyright, Path folder) throws IOException {
        Files.writeString(
                Files.createDirectories(folder).resolve(copyright.file),
                Files.readString(form)
                        .replace("${copyright.years}", copyright.years)
                        .replace("${copyright.holder}", copyright.holder + "\nAll rights reserved.")
                        .replace("${organizationName}", "copyright holder"));
    }

    private static boolean hasOwnText(Path folder) throws IOException {
        if (!Files.exists(folder)) {
            return false;
        }
        try (Stream<Path> files = Files.walk(folder)) {
            return files.anyMatch(file -> file.getFileName().toString().matches(".*LICENSE.*|COPYING.*|.*[.]java"));
        }
    }

    private static boolean hasStandardText(String licences, Path notices) {
        return STANDARD_TEXTS.entrySet().stream()
                .anyMatch(text -> Pattern.compile(text.getValue()).matcher(licences).find()
                        && Files.exists(notices.resolve("standard-licences").resolve(text.getKey())));
    }
}
