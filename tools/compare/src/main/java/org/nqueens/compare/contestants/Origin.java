package org.nqueens.compare.contestants;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import org.nqueens.programs.Submission;

/**
 * Where a contestant's code came from. Both parts are empty for a built-in algorithm and for a command.
 *
 * @param sha256 of the file, or of a folder's files one after another
 */
public record Origin(String file, String sha256) {

    public static final Origin NONE = new Origin("", "");

    static Origin of(Submission submission) throws IOException {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            for (Path file : submission.files()) {
                digest.update(Files.readAllBytes(file));
            }
            Path path = submission.path();
            return path == null
                    ? NONE
                    : new Origin(path.toString(), HexFormat.of().formatHex(digest.digest()));
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("every Java has SHA-256", e);
        }
    }
}
