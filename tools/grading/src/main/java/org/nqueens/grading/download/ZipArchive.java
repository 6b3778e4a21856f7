package org.nqueens.grading.download;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.apache.commons.io.IOUtils;
import org.nqueens.formats.Text;
import org.nqueens.programs.Source;
import org.nqueens.programs.Submission;

/** Unpacks a zip, and the zips within it, into a folder that it cannot write outside of. */
final class ZipArchive {
    private static final int MOST_DEPTH = 3;

    /** The other ways of compressing need libraries that are not bundled. */
    private static final Set<Integer> METHODS = Set.of(
            ZipMethod.STORED.getCode(),
            ZipMethod.DEFLATED.getCode(),
            ZipMethod.ENHANCED_DEFLATED.getCode(),
            ZipMethod.BZIP2.getCode());

    private final int mostMegabytes;
    private final int mostEntries;
    private final Map<String, String> ownNames = new HashMap<>(); // by the name on the disk
    private long bytesWritten;
    private int entriesWritten;

    /** The limits hold for all that this object unpacks together. */
    ZipArchive(int mostMegabytes, int mostEntries) {
        this.mostMegabytes = mostMegabytes;
        this.mostEntries = mostEntries;
    }

    static boolean isOne(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".zip") && Files.isRegularFile(file);
    }

    /** Unpacks one level. */
    void unpack(Path zip, Path folder) throws IOException {
        try (ZipFile archive = ZipFile.builder().setPath(zip).get()) {
            List<ZipArchiveEntry> entries = Collections.list(archive.getEntries());
            requireRoom(entries.stream().mapToDouble(ZipArchiveEntry::getSize).sum(), entries.size());
            for (ZipArchiveEntry entry : entries) {
                entriesWritten++;
                if (!METHODS.contains(entry.getMethod()) || !archive.canReadEntryData(entry)) {
                    throw new IOException("its entry " + Text.quote(entry.getName())
                            + " has a password, or is compressed in an unusual way");
                }
                String name = nameOf(entry);
                Stream.of(name.split("/")).forEach(part -> ownNames.put(Source.safeName(part), part));
                Path file = folder.resolve(Source.safeName(name).replaceFirst("^/+", ""))
                        .normalize();
                if (!file.startsWith(folder)) {
                    throw new IOException(
                            "its entry " + Text.quote(entry.getName()) + " would lie outside its own folder");
                }
                Files.createDirectories(entry.isDirectory() ? file : requireNonNull(file.getParent()));
                if (!entry.isDirectory()) { // a link becomes a small file, so nothing is ever written through one
                    try (InputStream in = archive.getInputStream(entry);
                            OutputStream out = Files.newOutputStream(file, StandardOpenOption.CREATE_NEW)) {
                        // The size that it states may be false.
                        bytesWritten += IOUtils.copyLarge(in, out, 0, bytesLeft() + 1);
                    } catch (FileAlreadyExistsException e) {
                        throw new IOException("it holds " + Text.quote(entry.getName()) + " twice", e);
                    }
                    requireRoom(0, 0);
                }
            }
        }
    }

    /** Zips from macOS are in UTF-8 without saying so. Any other such name is in the format's own code page. */
    private static String nameOf(ZipArchiveEntry entry) {
        return entry.getNameSource() == ZipArchiveEntry.NameSource.NAME
                        && entry.getName().contains("?")
                ? new String(entry.getRawName(), Charset.forName("IBM437"))
                : entry.getName();
    }

    /** Lists a folder. What was unpacked has its name from the zip, even if no file can have that name. */
    List<Submission> entriesIn(Path folder) {
        return Submission.in(folder, false).stream()
                .map(entry -> new Submission(ownNames.getOrDefault(entry.name(), entry.name()), entry.path()))
                .toList();
    }

    /** Unpacks a zip, and each zip within it into a folder beside that one. */
    void unpackAll(Path zip, Path folder, int depth) throws IOException {
        if (depth > MOST_DEPTH) {
            throw new IOException("it has zips within zips, more than " + MOST_DEPTH + " deep");
        }
        unpack(zip, Files.createDirectories(folder));
        for (Path inner : new Submission("", folder)
                .files().stream().filter(ZipArchive::isOne).toList()) {
            unpackAll(inner, inner.resolveSibling(inner.getFileName() + ".files"), depth + 1);
            Files.delete(inner);
        }
    }

    /** Counts what another has unpacked against these limits too. */
    void include(ZipArchive part) throws IOException {
        bytesWritten += part.bytesWritten;
        entriesWritten += part.entriesWritten;
        requireRoom(0, 0);
    }

    private long bytesLeft() {
        return ((long) mostMegabytes << 20) - bytesWritten;
    }

    private void requireRoom(double bytes, int entries) throws IOException {
        if (bytes > bytesLeft() || entries > mostEntries - entriesWritten) {
            throw new IOException(
                    Text.format("it unpacks to more than %,d MB or %,d files", mostMegabytes, mostEntries));
        }
    }
}
