package org.nqueens.grading.download;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.nqueens.programs.Source;
import org.nqueens.programs.Submission;

/**
 * A file or folder in a class's download, and what its name says.
 *
 * @param id the number that the download gives its author; empty if there is none
 * @param name what its author called it; null unless Canvas or Moodle has renamed it
 * @param number the id that Canvas gives it, which is higher for a later one; 0 if there is none
 */
record Upload(
        Path path, String student, String id, @Nullable String name, long number, boolean isLate) {
    private static final String SUFFIX = "(?<=.)(-\\d{1,2}|-[\\p{XDigit}-]{36})";
    private static final String EXTENSION = "(?=\\.\\w+$)";
    private static final String LATE = "(?<late>(?i:late)_)?";
    private static final String FILE = "_(?:(?<upload>\\d{1,18})_(?<file>.+)|(?:text|link)\\.html)";

    /** As in {@code doejane_LATE_123_4567_Queens.java}: the student, her id, the upload's id, and the file. */
    private static final Pattern CANVAS = Pattern.compile("(?s)(?<student>.+?)_" + LATE + "(?<id>\\d+)" + FILE);

    /** As in {@code team_1_123_4567_Queens.java}, where the first number is the end of a group's name. */
    private static final Pattern NUMBERED = Pattern.compile("(?s)(?<student>.+?_\\d+)_" + LATE + "(?<id>\\d+)" + FILE);

    private static final Pattern ANONYMOUS =
            Pattern.compile("(?s)" + LATE + "(?<student>anon_\\p{Alnum}{5})(?<id>)" + FILE);

    /** As in {@code Jane Doe_123_assignsubmission_file}: a folder, or the start of a file's name. "Default group" has no id. */
    private static final Pattern MOODLE =
            Pattern.compile("(?s)(?<student>.+?)(?:_(?<id>\\d+))?_assignsubmission_[a-z]+_?(?<file>.*)");

    static Upload plain(Submission entry) {
        return new Upload(requireNonNull(entry.path()), entry.name(), "", null, 0, false);
    }

    /** Reads the names of all the entries of a class. */
    static List<Upload> in(List<Submission> entries) {
        Map<String, List<Submission>> alike = entries.stream().collect(groupingBy(entry -> of(entry, CANVAS).student));
        List<Upload> uploads = entries.stream()
                .map(entry -> of(
                        entry, areNumbered(requireNonNull(alike.get(of(entry, CANVAS).student))) ? NUMBERED : CANVAS))
                .toList();
        // Canvas gives each upload an id of its own, as hw_3_2024_jane.py and hw_3_2024_bob.py lack.
        Set<String> ids = new HashSet<>();
        return uploads.stream().allMatch(upload -> upload.number == 0 || ids.add(upload.id + " " + upload.number))
                ? uploads
                : entries.stream().map(Upload::fromMoodle).toList();
    }

    /**
     * One name cannot tell {@code team_1} from {@code team} with a file that starts with a number. Several can: read the
     * right way, they give each author one id.
     */
    private static boolean areNumbered(List<Submission> alike) {
        Map<String, String> ids = new HashMap<>();
        return alike.size() > 1
                && alike.stream()
                        .map(entry -> of(entry, NUMBERED))
                        .allMatch(read -> read.name != null
                                && read.id.equals(ids.computeIfAbsent(read.student, first -> read.id)));
    }

    private static Upload of(Submission entry, Pattern usual) {
        Matcher parts = ANONYMOUS.matcher(entry.name());
        if (MOODLE.matcher(entry.name()).matches()
                || !(parts.matches() || parts.usePattern(usual).matches())) {
            return fromMoodle(entry);
        }
        return new Upload(
                requireNonNull(entry.path()),
                parts.group("student"),
                parts.group("id"),
                requireNonNullElse(parts.group("file"), entry.name()),
                Long.parseLong(requireNonNullElse(parts.group("upload"), "0")),
                parts.group("late") != null);
    }

    /** Takes any other name as it is. */
    private static Upload fromMoodle(Submission entry) {
        Matcher parts = MOODLE.matcher(entry.name());
        if (!parts.matches()) {
            return plain(entry);
        }
        String id = requireNonNullElse(parts.group("id"), "");
        return new Upload(requireNonNull(entry.path()), parts.group("student"), id, parts.group("file"), 0, false);
    }

    /** Returns what its author called one of its files, given all her uploads. */
    String nameOf(Path file, List<Upload> all) {
        if (Files.isDirectory(path)) {
            return path.relativize(file).toString();
        }
        // A download holds only her last attempt, so part-1.py beside part-2.py is no earlier version of it.
        boolean hasSibling = all.stream()
                .anyMatch(other ->
                        !other.given().equals(given()) && other.withoutSuffix().equals(withoutSuffix()));
        return given().matches("\\.*") ? "upload" : hasSibling ? given() : withoutSuffix();
    }

    /** Returns the name of the copy of each upload, by each name that Canvas may have made the upload's from, unless two share that. */
    static Map<String, String> copiesByName(List<Upload> all) {
        Map<String, Set<String>> copies = new HashMap<>();
        for (Upload upload : all.stream().filter(each -> each.number > 0).toList()) {
            String name = upload.given();
            for (String longer = ""; !name.equals(longer); name = name.replaceFirst(SUFFIX + EXTENSION, "")) {
                longer = name;
                copies.computeIfAbsent(name.toLowerCase(Locale.ROOT), same -> new HashSet<>())
                        .add(Source.safeName(upload.nameOf(upload.path, all)));
            }
        }
        copies.values().removeIf(names -> names.size() > 1);
        return copies.entrySet().stream()
                .collect(toMap(
                        Map.Entry::getKey, each -> each.getValue().iterator().next()));
    }

    private String given() {
        return requireNonNullElse(name, student);
    }

    /** Canvas adds -1, -2 and so on, and at last a UUID, to a name that she has used before. */
    private String withoutSuffix() {
        return number == 0 ? given() : given().replaceFirst(SUFFIX + "{1,3}" + EXTENSION, "");
    }
}
