package org.nqueens.grading.download;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ZipArchiveTest {
    private static final String MOST_OF_A_MEGABYTE = "x".repeat(700_000);

    // Where some fields lie in an entry of a zip's directory.
    private static final int MADE_ON = 5;
    private static final int FLAGS = 8;
    private static final int METHOD = 10;
    private static final int SIZE = 24;
    private static final int UNIX_MODE = 40;

    @TempDir
    Path folder;

    private final ZipArchive archive = new ZipArchive(1, 10);

    private void unpack(String zip) throws IOException {
        archive.unpackAll(Zips.write(folder.resolve("a.zip"), zip), folder.resolve("in"), 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"../x", "a/../../x", "..\\x", "/../x", "../inside/x"})
    void anEntryCannotLeaveItsFolder(String name) {
        assertThatThrownBy(() -> unpack(Zips.of(name, "text"))).hasMessageContaining("outside its own folder");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a.zip", "in");
    }

    @Test
    void anAbsolutePathIsTakenToStartInTheFolder() throws IOException {
        Path outside = folder.resolve("x");
        unpack(Zips.of("/", "", outside.toString(), "text"));
        assertThat(outside).doesNotExist();
        assertThat(folder.resolve("in" + outside)).hasContent("text");
    }

    @Test
    void nothingIsWrittenThroughALink() throws IOException {
        String zip = Zips.withField(
                Zips.withField(Zips.of("up", "..", "up/x", "text"), MADE_ON, "\3"), UNIX_MODE, "\377\241");
        assertThatThrownBy(() -> unpack(zip)).isInstanceOf(IOException.class);
        assertThat(folder.resolve("in/up")).hasContent("..");
        assertThat(folder.resolve("x")).doesNotExist();
    }

    @Test
    void oneThatSaysItIsTooLargeIsRefusedBeforeAnythingIsWritten() {
        assertThatThrownBy(() -> unpack(Zips.of("a", MOST_OF_A_MEGABYTE, "b", MOST_OF_A_MEGABYTE)))
                .hasMessage("it unpacks to more than 1 MB or 10 files");
        assertThat(folder.resolve("in")).isEmptyDirectory();
    }

    @Test
    void oneThatUnderstatesItsSizeIsStoppedAtTheLimit() throws IOException {
        String zip = Zips.withField(Zips.of("a", MOST_OF_A_MEGABYTE.repeat(4)), SIZE, "\1\0\0\0");
        assertThatThrownBy(() -> unpack(zip)).hasMessageContaining("more than 1 MB");
        assertThat(Files.size(folder.resolve("in/a"))).isLessThanOrEqualTo((1 << 20) + 1);
    }

    @Test
    void innerZipsShareTheLimits() throws IOException {
        String three = Zips.of("a", "", "b", "", "c", "");
        assertThatThrownBy(() -> unpack(Zips.of("1.zip", three, "2.zip", three, "3.zip", three)))
                .hasMessageContaining("10 files");
    }

    @Test
    void theStudentsOfAClassShareItsLimits() throws IOException {
        unpack(Zips.of("a", MOST_OF_A_MEGABYTE));
        ZipArchive whole = new ZipArchive(1, 10);
        whole.include(archive);
        assertThatThrownBy(() -> whole.include(archive)).hasMessageContaining("more than 1 MB");
    }

    @ParameterizedTest
    @ValueSource(ints = {FLAGS, METHOD})
    void aPasswordOrAnUnusualMethodIsNamed(int field) {
        // As flags, 93 includes the one for a password. As a method, it is Zstandard.
        assertThatThrownBy(() -> unpack(Zips.withField(Zips.of("a", "text"), field, Character.toString(93))))
                .hasMessageContaining("has a password, or is compressed in an unusual way");
    }
}
