package org.nqueens.grading.download;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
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
import org.jspecify.annotations.Nullable;
import org.nqueens.formats.BadInput;
import org.nqueens.formats.Text;
import org.nqueens.programs.ScratchFolder;
import org.nqueens.programs.Source;
import org.nqueens.programs.Submission;

/** Finds each student's work in a class's folder or zip, as Canvas, Moodle or a teacher has laid it out. */
public final class ClassDownload {
    /** For the zips of one student. A whole download may unpack to five times as much. */
    private static final int MOST_MEGABYTES = 200;

    private static final int MOST_ENTRIES = 20_000;

    /** Where a download names no students, each entry is one, even if two names read alike in this locale. */
    private record Student(String name, String id, @Nullable Path only) {
        static Student of(Upload upload) {
            return new Student(upload.student(), upload.id(), upload.name() == null ? upload.path() : null);
        }
    }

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
            List<Upload> all = !asOne && Files.isDirectory(folder)
                    ? uploadsIn(folder, whole, isZip)
                    : List.of(Upload.plain(Submission.in(folder, true).get(0)));
            Map<Student, List<Upload>> students =
                    all.stream().collect(groupingBy(Student::of, LinkedHashMap::new, toList()));
            Map<String, Long> namesakes = students.keySet().stream().collect(groupingBy(Student::name, counting()));
            List<Submission> submissions = new ArrayList<>();
            for (List<Upload> uploads : students.values()) {
                Upload first = uploads.get(0);
                boolean needsId = namesakes.getOrDefault(first.student(), 0L) > 1
                        && !first.id().isEmpty();
                Submission plain = new Submission(first.student() + (needsId ? "_" + first.id() : ""), first.path());
                submissions.add(
                        first.name() == null && !isZip && !holdsAZip(plain)
                                ? plain
                                : gather(plain.name(), uploads, whole, scratch));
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
    private static List<Upload> uploadsIn(Path folder, ZipArchive zip, boolean wasZipped) {
        List<Upload> top = Upload.in(zip.entriesIn(folder));
        if (top.size() != 1
                || top.get(0).name() != null
                || !Files.isDirectory(top.get(0).path())) {
            return top;
        }
        List<Upload> inner = Upload.in(zip.entriesIn(top.get(0).path()));
        return wasZipped || inner.stream().anyMatch(upload -> upload.name() != null) ? inner : top;
    }

    private static boolean holdsAZip(Submission submission) {
        try {
            return submission.files().stream().anyMatch(ZipArchive::isOne);
        } catch (IOException toldByItsCheck) {
            return false;
        }
    }

    /** Copies a student's files into one folder under her own names for them, the latest of each. */
    private static Submission gather(String student, List<Upload> uploads, ZipArchive whole, ScratchFolder scratch)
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
                for (Path file : new Submission("", upload.path()).files()) {
                    if (originals.putIfAbsent(folder.resolve(Source.safeName(upload.nameOf(file, uploads))), file)
                            != null) {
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
                new Submission.Copy(
                        uploads.get(0).id(),
                        uploads.stream().anyMatch(Upload::isLate),
                        superseded,
                        Upload.copiesByName(uploads),
                        problem));
    }
}
