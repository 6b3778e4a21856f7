package org.nqueens.compare.experiment;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.List;
import org.nqueens.api.Work;
import org.nqueens.judge.VerificationJob;
import org.nqueens.programs.java.JavaJob;

/**
 * Runs a share of a plug-in's trials in one child. Each result is appended to a file at once, so that none is lost if the
 * next run ends the child. The file is a series of frames, each a length and so many bytes; an empty frame is only a sign
 * of life.
 */
record PluginJob(String classes, String name, Design design, TrialsOfThread share, String file)
        implements JavaJob<Boolean> {

    private static final List<RunOutcome> OUTCOMES = List.of(RunOutcome.values());

    @Override
    public Boolean call() throws IOException {
        System.setErr(System.out); // which is thrown away, so that debugging output never adds up to the limit
        try (OutputStream out = new FileOutputStream(file, true)) {
            AlgorithmRunner runner = new AlgorithmRunner(
                    VerificationJob.load(classes, name), design.task(), design.timeout(), () -> false);
            out.write(new byte[Integer.BYTES]);
            AlgorithmRunner warm = runner.warmedUp();
            out.write(new byte[Integer.BYTES]);
            share.run(design, warm, (trial, result) -> out.write(frame(result)));
        }
        return true;
    }

    private static byte[] frame(RunResult result) {
        byte[] note = result.note().getBytes(UTF_8);
        Work work = requireNonNullElse(result.work(), new Work(-1, 0, 0));
        int length = 1 + 5 * Long.BYTES + note.length;
        return ByteBuffer.allocate(Integer.BYTES + length)
                .putInt(length)
                .put((byte) OUTCOMES.indexOf(result.outcome()))
                .putLong(result.solutions())
                .putLong(work.placements())
                .putLong(work.rejections())
                .putLong(work.moves())
                .putDouble(requireNonNullElse(result.seconds(), -1.0))
                .put(note)
                .array();
    }

    /** Reads the bytes of a frame that is not empty. */
    static RunResult read(ByteBuffer frame) {
        RunOutcome outcome = OUTCOMES.get(frame.get());
        long solutions = frame.getLong();
        Work work = new Work(frame.getLong(), frame.getLong(), frame.getLong());
        double seconds = frame.getDouble();
        return new RunResult(
                outcome,
                solutions,
                work.placements() < 0 ? null : work,
                seconds < 0 ? null : seconds,
                frame.hasRemaining() ? UTF_8.decode(frame).toString() : "");
    }
}
