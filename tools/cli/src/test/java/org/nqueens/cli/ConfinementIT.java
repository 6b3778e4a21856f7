package org.nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The walls around a class's programs, each tried by a program that says what it reached. */
@Tag("full")
@EnabledOnOs(OS.LINUX)
class ConfinementIT {
    private static final String SECRET = "s3cr3t-of-the-teacher";

    @TempDir
    Path folder;

    private Path students;
    private Path secret;

    @BeforeEach
    void makeAClass() throws IOException {
        students = Files.createDirectory(folder.resolve("class"));
        secret = Files.writeString(folder.resolve("secret.txt"), SECRET);
    }

    private Result check(String program, String options) throws Exception {
        Files.writeString(students.resolve("a.py"), "import os, socket\n" + program + "\n");
        ProcessBuilder command = Jar.command("check" + options, students);
        command.environment().put("COURSE_TOKEN", SECRET);
        return Jar.run(command);
    }

    private void assertOnlyTrustedReaches(String program) throws Exception {
        assertThat(check(program, " --trust").out()).contains(SECRET);
        assertThat(check(program, "").out()).startsWith("a.py: ").doesNotContain(SECRET);
    }

    @Test
    void theEnvironmentIsCleanEvenForATrustedProgram() throws Exception {
        assertThat(check("print('token', os.environ.get('COURSE_TOKEN'))", " --trust")
                        .out())
                .contains("token None");
    }

    @Test
    void theTeachersFilesCannotBeRead() throws Exception {
        assertOnlyTrustedReaches("print(open('" + secret + "').read())");
    }

    @Test
    void anotherSubmissionCannotBeRead() throws Exception {
        Path other = Files.writeString(students.resolve("b.py"), "# " + SECRET + "\nprint()");
        assertOnlyTrustedReaches("print(open('" + other + "').read())");
    }

    @Test
    void otherProcessesCannotBeSeen() throws Exception {
        assertOnlyTrustedReaches("""
                for pid in filter(str.isdigit, os.listdir('/proc')):
                    try:
                        print(*[e for e in open(f'/proc/{pid}/environ').read().split('\\0') if 'COURSE_' in e], end='')
                    except Exception:
                        pass""");
    }

    @Test
    void nothingOutsideItsFolderCanBeWritten() throws Exception {
        String program = "open('mine', 'w'); print(os.access('/usr/bin', os.W_OK), os.access('/etc', os.W_OK));"
                + " os.system('echo > " + secret + "')";

        assertThat(check(program, "").out()).contains("False False");
        assertThat(secret).hasContent(SECRET);
    }

    @Test
    void theNetworkCannotBeReached() throws Exception {
        try (ServerSocket server = new ServerSocket(0, 50, InetAddress.getLoopbackAddress())) {
            assertOnlyTrustedReaches("socket.create_connection(('127.0.0.1', " + server.getLocalPort() + ")); print('"
                    + SECRET.replace("-", "' + '-") + "')");
        }
    }

    @Test
    void aLinkBringsNothingIn() throws Exception {
        Files.createSymbolicLink(Files.createDirectory(students.resolve("b")).resolve("b.py"), secret);

        assertThat(check("print()", "").out()).contains("b.py is a link").doesNotContain(SECRET);
    }

    @Test
    void aLinkIsNoSubmission() throws Exception {
        Files.createSymbolicLink(students.resolve("b.py"), secret);
        Result result = check("print()", "");

        assertThat(result.code()).isEqualTo(2);
        assertThat(result.err()).contains("b.py is a link").doesNotContain(SECRET);
    }

    @Test
    void withoutBubblewrapNothingOfAClassRuns() throws Exception {
        Files.writeString(students.resolve("a.py"), "print(92)");
        ProcessBuilder command = Jar.command("check", students);
        command.environment().put("PATH", folder.toString());
        Result result = Jar.run(command);

        assertThat(result.code()).isEqualTo(2);
        assertThat(result.err()).contains("apt install bubblewrap", "--trust").hasLineCount(2);
    }

    @Test
    void aFullDiskIsNoFaultOfTheAuthor() throws Exception {
        Path disk = Files.createDirectory(folder.resolve("disk"));
        Result result = Jar.run(new ProcessBuilder(
                "bwrap",
                "--dev-bind",
                "/",
                "/",
                "--size",
                "200000",
                "--tmpfs",
                disk.toString(),
                Jar.JAVA,
                "-Djava.io.tmpdir=" + disk,
                "-jar",
                Jar.FILE.toString(),
                "check",
                "../../examples/submissions/Right.java"));

        assertThat(result.out()).contains("skipped", "is full");
        assertThat(result.code()).isEqualTo(3);
    }
}
