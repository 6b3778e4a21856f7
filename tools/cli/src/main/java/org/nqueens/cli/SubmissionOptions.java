package org.nqueens.cli;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How to call other people's programs. */
final class SubmissionOptions {

    @Option(
            names = "--run",
            paramLabel = "CMD",
            description =
                    "A shell command, with {n} for the size or {puzzle} for a grid file, and perhaps {seed}. Repeatable.")
    List<String> commands = new ArrayList<>();

    @Mixin
    EntryOptions entry = new EntryOptions();

    @Option(names = "--single", description = "Take a folder or a zip as one submission of several files.")
    boolean single;

    @Option(
            names = "--trust",
            description = "Run a class's folder or zip with your own rights, and not under bubblewrap.")
    boolean trust;
}
