package org.nqueens.grading.download;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.nqueens.formats.BadInput;
import org.nqueens.formats.Text;
import org.nqueens.programs.ScratchFolder;
import org.nqueens.programs.Source;
import org.nqueens.programs.Submission;

/** Finds each student's work in a class's folder or zip, as Canvas, Moodle or a teacher has laid it out. */
public final class ClassDownload {
    /** As in {@code doejane_LATE_123_4567_Queens-1.java}: the student, her id, the upload's id, and the file. */
    private static final Pattern CANVAS = Pattern.compile(
            "(?s)(?<student>.+?)_(?<late>(?i:late)_)?(?<id>\\d+)_(?:(?<upload>\\d{1,18})_(?<file>.+)|(?:text|link)\\.html)");

    /** As in {@code Jane Doe_123_assignsubmission_file_}, which is a folder or else the start of a file's name. */
    private static final Pattern MOODLE =
            Pattern.compile("(?s)(?<student>.+?)_(?<id>\\d+)_assignsubmission_[a-z]+_?(?<file>.*)");

    /** For the zips of one student. A whole download may unpack to five times as much. */
    private static final int MOST_MEGABYTES = 200;

    private static final int MOST_ENTRIES = 20_000;

    /** One of a student's files or folders, and the name that she gave it. */
    private record Upload(Path path, String name, long number, boolean isLate) {
        String nameOf(Path file) {
            return Files.isDirectory(path) ? path.relativize(file).toString() : name.matches("\\.*") ? "upload" : name;
        }
    }

    /**
     * Whom uploads belong to. The id is empty if the download gives none. Her one file or folder then tells her from the
     * others, because in some locales two names can read alike.
     */
    private record Student(String name, String id, @Nullable Path only) {}

    private ClassDownload() {}

    /** Lists the submissions at a path. Whatever has to be unpacked or renamed is copied to the scratch folder. */
    public static List<Submission> in(Path path, boolean asOne, ScratchFolder scratch) {
        try {
            boolean isZip = ZipArchive.isOne(path) && !asOne;
            ZipArchive whole = new ZipArchive(5 * MOST_MEGABYTES, 5 * MOST_ENTRIES);
            Path folder = isZip ? scratch.newFolder() : path;
            if (isZip) {
                whole.unpack(path, folder);
            }
            boolean isClass = !asOne && Files.isDirectory(folder);
            List<Submission> entries = isClass ? entriesOf(folder, isZip) : Submission.in(folder, asOne);
            boolean isCanvas = isClass && isFromCanvas(entries);
            Map<Student, List<Upload>> students = new LinkedHashMap<>();
            for (Submission entry : entries) {
                addUpload(entry, isClass, isCanvas, students);
            }
            Map<String, Long> namesakes = students.keySet().stream().collect(groupingBy(Student::name, counting()));
            List<Submission> submissions = new ArrayList<>();
            for (Map.Entry<Student, List<Upload>> student : students.entrySet()) {
                String name = student.getKey().name;
                String id = student.getKey().id;
                boolean hasNamesake = namesakes.getOrDefault(name, 0L) > 1;
                Submission plain = new Submission(
                        hasNamesake && !id.isEmpty() ? name + "_" + id : name,
                        student.getValue().get(0).path);
                submissions.add(
                        id.isEmpty() && !isZip && plain.files().stream().noneMatch(ZipArchive::isOne)
                                ? plain
                                : gather(plain.name(), id, student.getValue(), whole, scratch));
            }
            return submissions;
        } catch (IOException e) {
            throw BadInput.cannot("read", path, e);
        }
    }

    /**
     * A zip that was made of a folder holds that folder, and the class is inside it. Once it is unpacked, only the names
     * of a download tell such a folder from one student's.
     */
    private static List<Submission> entriesOf(Path folder, boolean wasZipped) {
        List<Submission> top = Submission.in(folder, false);
        Path only = top.size() == 1 ? top.get(0).path() : null;
        if (only == null || !Files.isDirectory(only) || isFromMoodle(top)) {
            return top;
        }
        List<Submission> inner = Submission.in(only, false);
        return wasZipped || isFromMoodle(inner) || isFromCanvas(inner) ? inner : top;
    }

    private static boolean isFromMoodle(List<Submission> entries) {
        return entries.stream().map(Submission::name).anyMatch(MOODLE.asMatchPredicate());
    }

    /** Canvas gives each upload an id of its own, as {@code hw_3_2024_jane.py} and {@code hw_3_2024_bob.py} lack. */
    private static boolean isFromCanvas(List<Submission> entries) {
        List<String> uploads = entries.stream()
                .map(entry -> CANVAS.matcher(entry.name()))
                .filter(Matcher::matches)
                .map(name -> name.group("id") + " " + requireNonNullElse(name.group("upload"), name.group()))
                .toList();
        return !uploads.isEmpty() && Set.copyOf(uploads).size() == uploads.size();
    }

    private static void addUpload(
            Submission entry, boolean isInAClass, boolean isCanvas, Map<Student, List<Upload>> students) {
        Path path = requireNonNull(entry.path());
        Matcher moodle = MOODLE.matcher(entry.name());
        Matcher canvas = CANVAS.matcher(entry.name());
        Student student = new Student(entry.name(), "", path);
        Upload upload = new Upload(path, entry.name(), 0, false);
        if (isInAClass && moodle.matches()) {
            student = new Student(moodle.group("student"), moodle.group("id"), null);
            upload = new Upload(path, moodle.group("file"), 0, false);
        } else if (isCanvas && canvas.matches()) {
            student = new Student(canvas.group("student"), canvas.group("id"), null);
            // Canvas adds -1, -2 and so on to the name of a file that is handed in again.
            String name = requireNonNullElse(canvas.group("file"), entry.name())
                    .replaceFirst("(?<=.)(-\\d{1,2}){1,3}(?=\\.\\w+$)", "");
            upload = new Upload(
                    path,
                    name,
                    Long.parseLong(requireNonNullElse(canvas.group("upload"), "0")),
                    canvas.group("late") != null);
        }
        students.computeIfAbsent(student, same -> new ArrayList<>()).add(upload);
    }

    /** Copies a student's files into one folder under her own names for them, the latest of each. */
    private static Submission gather(
            String student, String id, List<Upload> uploads, ZipArchive whole, ScratchFolder scratch)
            throws IOException {
        Path folder = scratch.newFolder();
        ZipArchive zips = new ZipArchive(MOST_MEGABYTES, MOST_ENTRIES);
        List<String> superseded = new ArrayList<>();
        String problem = null;
        try {
            Map<Path, Path> originals = new LinkedHashMap<>(); // by the path of the copy
            for (Upload upload : uploads.stream()
                    .sorted(Comparator.comparingLong(Upload::number).reversed())
                    .toList()) {
                for (Path file : new Submission("", upload.path).files()) {
                    if (originals.putIfAbsent(folder.resolve(Source.safeName(upload.nameOf(file))), file) != null) {
                        superseded.add(String.valueOf(file.getFileName()));
                    }
                }
            }
            Set<Path> names = originals.keySet().stream().map(Path::getFileName).collect(toSet());
            for (Map.Entry<Path, Path> copy : originals.entrySet()) {
                if (!ZipArchive.isOne(copy.getValue())) {
                    Files.createDirectories(requireNonNull(copy.getKey().getParent()));
                    Files.copy(copy.getValue(), copy.getKey());
                    continue;
                }
                try {
                    zips.unpackAll(copy.getValue(), copy.getKey(), 1);
                } catch (IOException e) {
                    throw new IOException(copy.getKey().getFileName() + ": " + Text.reason(e), e);
                }
                for (Path file : new Submission("", copy.getKey()).files()) {
                    if (names.contains(file.getFileName())) { // she gave it both loose and zipped
                        superseded.add(folder.relativize(file).toString());
                        Files.delete(file);
                    }
                }
            }
        } catch (IOException e) {
            problem = Text.reason(e);
        }
        whole.include(zips);
        return new Submission(
                student,
                folder,
                new Submission.Copy(id, uploads.stream().anyMatch(Upload::isLate), superseded, problem));
    }
}
