package org.nqueens.compare.experiment;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.nqueens.judge.VerificationJob;
import org.nqueens.programs.java.JavaJob;

/**
 * Runs a batch of a plug-in's trials in one child. Each result is appended to a file at once, so that none is lost if the
 * next run ends the child. Each is a line of JSON, and an empty line is only a sign of life.
 */
record PluginJob(String classes, String name, Design design, TrialBatch batch, String file)
        implements JavaJob<Boolean> {

    static final Gson JSON = new Gson();

    @Override
    public Boolean call() throws IOException {
        System.setErr(System.out); // which is thrown away, so that debugging output never adds up to the limit
        try (OutputStream out = new FileOutputStream(file, true)) {
            AlgorithmRunner runner = new AlgorithmRunner(
                    VerificationJob.load(classes, name), design.task(), design.timeout(), () -> false);
            out.write('\n');
            AlgorithmRunner warm = runner.warmedUp();
            out.write('\n');
            batch.run(design, warm, (trial, result) -> out.write((JSON.toJson(result) + "\n").getBytes(UTF_8)));
        }
        return true;
    }
}
