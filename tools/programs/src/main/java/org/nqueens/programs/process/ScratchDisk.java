package org.nqueens.programs.process;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Notices that the disk for scratch folders is full. A program is not told that its output was cut, and must not be blamed. */
public final class ScratchDisk {
    /** A compiler that found the disk full has deleted its temporary files by the time that anybody looks. */
    private static final long LEAST_FREE_BYTES = 8 << 20;

    /** Another run's files may have filled the disk, and be gone again. */
    private static volatile long lastFullAt = System.nanoTime() - Long.MAX_VALUE / 2;

    private ScratchDisk() {}

    /** Throws if the disk under a folder is full, or was seen to be since a moment of {@link System#nanoTime}. */
    public static void requireRoom(Path folder, long since) throws IOException {
        if (folder.toFile().getUsableSpace() < LEAST_FREE_BYTES && Files.exists(folder)) {
            lastFullAt = System.nanoTime();
        }
        if (lastFullAt - since >= 0) {
            throw new IOException(
                    "the disk for temporary files, " + System.getProperty("java.io.tmpdir") + ", is full");
        }
    }
}
