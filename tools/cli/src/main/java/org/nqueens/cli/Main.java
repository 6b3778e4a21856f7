package org.nqueens.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.nqueens.engine.Task;
import org.nqueens.formats.CommandWords;
import org.nqueens.formats.Durations;
import org.nqueens.formats.ExitCode;
import org.nqueens.formats.Version;
import org.nqueens.formats.output.Output;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The entry point: picks the subcommand, and turns whatever goes wrong into a short message and an exit code. */
@Command(
        name = "nqueens",
        description = "Study, compare and teach N-Queens algorithms.",
        synopsisSubcommandLabel = "COMMAND",
        footer = {"", "Start with 'nqueens solve 8'. 'nqueens COMMAND --help' has each command's examples."})
public final class Main {

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = CommandLine.ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    @Option(names = "--debug", scope = CommandLine.ScopeType.INHERIT, description = "Show a stack trace with an error.")
    boolean debug;

    Main() {}

    public static void main(String[] args) {
        Terminal terminal = Terminal.system();
        CountDownLatch ended = new CountDownLatch(1);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> windDown(terminal, ended)));
        int code = run(terminal, args);
        ended.countDown();
        if (code != ExitCode.INTERRUPTED) { // otherwise the JVM is already exiting, with the signal's own code
            System.exit(code);
        }
    }

    /** On Ctrl-C, gives the command a moment to stop between boards and to save what it has. */
    private static void windDown(Terminal terminal, CountDownLatch ended) {
        terminal.interrupt();
        try {
            if (!ended.await(5, TimeUnit.SECONDS)) {
                terminal.error("interrupted; the output is incomplete");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    static int run(Terminal terminal, String... args) {
        Main main = new Main();
        try {
            Optional<Subcommand> plain = withoutOptions(args);
            return plain.isPresent() ? plain.get().run(terminal) : execute(main.commandLine(args), terminal, args);
        } catch (Output.ClosedPipe e) {
            return ExitCode.ANSWERED;
        } catch (Exception | VirtualMachineError | LinkageError | AssertionError e) {
            terminal.error(Failures.message(e));
            if (main.debug) {
                terminal.stackTrace(e);
            }
            return terminal.isInterrupted() ? ExitCode.INTERRUPTED : Failures.exitCode(e);
        }
    }

    private static Map<String, Subcommand> subcommands() {
        Map<String, Subcommand> commands = new LinkedHashMap<>();
        commands.put("solve", new SolveCommand());
        commands.put("count", new CountCommand());
        commands.put("estimate", new EstimateCommand());
        commands.put("find", new FindCommand());
        commands.put("validate", new ValidateCommand());
        commands.put("check", new CheckCommand());
        commands.put("compare", new CompareCommand());
        commands.put("experiment", new ExperimentCommand());
        commands.put("generate", new GenerateCommand());
        commands.put("trace", new TraceCommand());
        commands.put("new", new NewCommand());
        commands.put("list", new ListCommand());
        commands.put("completion", new CompletionCommand());
        return commands;
    }

    /** Reads a command such as {@code solve 8}. The parser would take longer to start than most of those take to run. */
    private static Optional<Subcommand> withoutOptions(String[] args) {
        return args.length == 2 && !args[1].startsWith("-")
                ? Optional.ofNullable(subcommands().get(args[0])).filter(command -> command.takeAlone(args[1]))
                : Optional.empty();
    }

    CommandLine commandLine(String... args) {
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*"); // unused, and slow to load
        CommandLine commandLine = new CommandLine(this);
        Map<String, Subcommand> commands = subcommands();
        // Reading every command's annotations slows the start, and only help and completion need them all.
        if (args.length > 0 && commands.containsKey(args[0]) && !args[0].equals("completion")) {
            commandLine.addSubcommand(args[0], commands.get(args[0]));
        } else {
            commands.forEach(commandLine::addSubcommand);
        }
        return commandLine
                .registerConverter(Path.class, CommandWords::path)
                .registerConverter(Duration.class, Durations::parse)
                .registerConverter(Task.class, text -> CommandWords.constant("task", text, Task.values()))
                .setExpandAtFiles(false)
                .setUsageHelpWidth(100);
    }

    private static int execute(CommandLine commandLine, Terminal terminal, String[] args) {
        List<CommandLine> parsed = commandLine.parseArgs(args).asCommandLineList();
        CommandLine command = parsed.get(parsed.size() - 1);
        if (parsed.stream().anyMatch(CommandLine::isUsageHelpRequested)) {
            terminal.print(command.getUsageMessage(CommandLine.Help.Ansi.OFF).replace("\r\n", "\n"));
        } else if (commandLine.isVersionHelpRequested()) {
            terminal.print("nqueens " + Version.current() + "\n");
        } else if (command.getCommand() instanceof Subcommand subcommand) {
            return subcommand.run(terminal);
        } else {
            terminal.note(commandLine.getUsageMessage(CommandLine.Help.Ansi.OFF));
            return ExitCode.BAD_INPUT;
        }
        return ExitCode.ANSWERED;
    }
}
