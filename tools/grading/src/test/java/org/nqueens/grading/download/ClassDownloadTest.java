package org.nqueens.grading.download;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nqueens.formats.BadInput;
import org.nqueens.programs.ScratchFolder;
import org.nqueens.programs.Submission;

class ClassDownloadTest {
    @TempDir
    Path folder;

    private final ScratchFolder scratch = new ScratchFolder();

    @AfterEach
    void deleteScratch() {
        scratch.close();
    }

    /** Returns a line for each student, once it has seen that the zip and its unpacked folder give the same. */
    private List<String> students(String... entries) throws IOException {
        Path zip = Zips.write(folder.resolve("class.zip"), Zips.of(entries));
        Path unpacked = scratch.newFolder();
        new ZipArchive(1, 100).unpack(zip, unpacked);
        List<String> students = describe(ClassDownload.in(zip, false, scratch));
        assertThat(describe(ClassDownload.in(unpacked, false, scratch))).isEqualTo(students);
        return students;
    }

    @Test
    void aFileIsFoundByItsAuthorsNameWhateverCanvasAdded() throws IOException {
        Path zip = Zips.write(
                folder.resolve("parts.zip"),
                Zips.of("bob_12_103_part-1-1.py", "a", "bob_12_104_part-2-1.py", "b", "cy_13_105_part-2.py", "c"));

        assertThat(ClassDownload.in(zip, false, scratch))
                .map(each -> each.fileCalled("part-2.py"))
                .containsExactly("part-2-1.py", "part.py");
    }

    private static List<String> describe(List<Submission> submissions) throws IOException {
        List<String> lines = new ArrayList<>();
        for (Submission submission : submissions) {
            StringBuilder line = new StringBuilder(submission.name() + ":");
            for (Path file : submission.files()) {
                line.append(" " + file.getFileName() + "=" + Files.readString(file));
            }
            Submission.Copy copy = submission.copy();
            if (copy != null) {
                line.append(copy.isLate() ? " late" : "");
                line.append(copy.superseded().isEmpty() ? "" : " not " + copy.superseded());
                line.append(copy.problem() == null ? "" : " but " + copy.problem());
            }
            lines.add(line.toString());
        }
        return lines;
    }

    @Test
    void canvasGivesEachStudentHerFilesUnderTheirOwnNames() throws IOException {
        assertThat(students(
                        "doe_12_400_Main-1.java", "a",
                        "doe_12_401_Board.java", "b",
                        "roe_LATE_13_402_n_8_1_queens.py", "c",
                        "van_dam_late_14_403_q.py", "d",
                        "zed_15_text.html", "e"))
                .containsExactly(
                        "doe: Board.java=b Main.java=a",
                        "roe: n_8_1_queens.py=c late",
                        "van_dam: q.py=d late",
                        "zed: zed_15_text.html=e");
    }

    @Test
    void namesThatOnlyLookLikeCanvasKeepARowEach() throws IOException {
        assertThat(students("hw_3_2024_bob.py", "a", "hw_3_2024_jane.py", "b"))
                .containsExactly("hw_3_2024_bob.py: hw_3_2024_bob.py=a", "hw_3_2024_jane.py: hw_3_2024_jane.py=b");
    }

    @Test
    void aDownloadWithinOneFolderIsStillAClass() throws IOException {
        assertThat(students("week3/doe_1_5_q.py", "a", "week3/roe_2_6_q.py", "b"))
                .containsExactly("doe: q.py=a", "roe: q.py=b");
    }

    @Test
    void ofTwoUploadsWithOneNameTheLatestCounts() throws IOException {
        assertThat(students("doe_12_99_Main.java", "old", "doe_LATE_12_100_Main.java", "new"))
                .containsExactly("doe: Main.java=new late not [doe_12_99_Main.java]");
    }

    @Test
    void numberedPartsAreDifferentFiles() throws IOException {
        assertThat(students(
                        "doe_12_1_part-1.py",
                        "a",
                        "doe_12_2_part-2.py",
                        "b",
                        "doe_12_3_board-" + new UUID(1, 2) + ".py",
                        "c"))
                .containsExactly("doe: board.py=c part-1.py=a part-2.py=b");
    }

    @Test
    void canvasMayHideTheNames() throws IOException {
        assertThat(students(
                        "anon_Xk3Fa_1_Main.java", "a", "anon_Xk3Fa_2_Board.java", "b", "LATE_anon_12345_3_q.py", "c"))
                .containsExactly("anon_12345: q.py=c late", "anon_Xk3Fa: Board.java=b Main.java=a");
    }

    @Test
    void aNumberMayEndTheNameOfAGroupOrStartThatOfAFile() throws IOException {
        assertThat(students(
                        "doe_12_400_8_queens.py", "a",
                        "doe_12_401_8_board.py", "b",
                        "roe_13_402_2024_q.py", "c",
                        "team_1_123_403_main.py", "d",
                        "team_1_123_404_board.py", "e",
                        "team_2_LATE_124_405_q.py", "f",
                        "team_3_125_406_q.py", "g",
                        "team_red_126_407_q.py", "h"))
                .containsExactly(
                        "doe: 8_board.py=b 8_queens.py=a",
                        "roe: 2024_q.py=c",
                        "team_1: board.py=e main.py=d",
                        "team_2: q.py=f late",
                        "team_3: q.py=g",
                        "team_red: q.py=h");
    }

    @Test
    void moodlesDefaultGroupHasNoId() throws IOException {
        assertThat(students(
                        "Default group_assignsubmission_file_main.py", "a",
                        "Default group_assignsubmission_file_board.py", "b",
                        "Group 2_7_assignsubmission_file/q.py", "c"))
                .containsExactly("Default group: board.py=b main.py=a", "Group 2: q.py=c");
    }

    @Test
    void aRowKeepsTheNameThatIsInTheZip() throws IOException {
        Path zip = Zips.write(
                folder.resolve("w.zip"),
                Zips.of("A \"B\" C_1_assignsubmission_file/q.py", "", "रीना_2_assignsubmission_file/q.py", ""));
        assertThat(ClassDownload.in(zip, false, scratch))
                .map(Submission::name)
                .containsExactlyInAnyOrder("A \"B\" C", "रीना");
    }

    @ParameterizedTest
    @ValueSource(strings = {"IBM437", "UTF-8"})
    void aZipNeedNotSayHowItsNamesAreWritten(String charset) throws IOException {
        Path zip = folder.resolve("w.zip");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip), ISO_8859_1)) {
            for (String name : List.of("Zoé.py", "Zoë.py")) {
                out.putNextEntry(new ZipEntry(new String(name.getBytes(charset), ISO_8859_1)));
            }
        }
        assertThat(ClassDownload.in(zip, false, scratch)).map(Submission::name).containsExactly("Zoé.py", "Zoë.py");
    }

    @Test
    void aPythonEnvironmentIsPassedOverWhateverItsName() throws IOException {
        assertThat(students("doe/q.py", "a", "doe/mine/pyvenv.cfg", "", "doe/mine/lib/six.py", "", "roe.py", "b"))
                .containsExactly("doe: q.py=a", "roe.py: roe.py=b");
    }

    @Test
    void namesakesAreToldApartByTheirIds() throws IOException {
        assertThat(students("doe_1_5_q.py", "a", "doe_2_6_q.py", "b"))
                .containsExactly("doe_1: q.py=a", "doe_2: q.py=b");
    }

    @Test
    void moodleGivesOneRowForAStudentsFoldersOrFiles() throws IOException {
        assertThat(students(
                        "A Doe_7_assignsubmission_file_/src/Main.java", "a",
                        "A Doe_7_assignsubmission_onlinetext_/onlinetext.html", "b",
                        "B Roe_8_assignsubmission_file/", "",
                        "C Poe_9_assignsubmission_file_board.py", "c",
                        "C Poe_9_assignsubmission_file_main.py", "d",
                        "__MACOSX/._a", ""))
                .containsExactly("A Doe: onlinetext.html=b Main.java=a", "B Roe:", "C Poe: board.py=c main.py=d");
    }

    @Test
    void studentsOwnZipsAreUnpackedThreeDeepAndNoFurther() throws IOException {
        String two = Zips.of("2.zip", Zips.of("work/q.py", "a"));
        String three = Zips.of("3.ZIP", two);
        assertThat(students("A Doe_7_assignsubmission_file_/w.zip", three, "roe.zip", two))
                .containsExactly("A Doe: q.py=a", "roe.zip: q.py=a");
        Path deep = Zips.write(folder.resolve("deep.zip"), Zips.of("4.zip", three));
        assertThat(ClassDownload.in(deep, true, scratch).get(0).copy().problem())
                .contains("more than 3 deep");
    }

    @Test
    void aFileThatIsBothLooseAndZippedCountsOnce() throws IOException {
        assertThat(students(
                        "doe/Main.java",
                        "loose",
                        "doe/all.zip",
                        Zips.of("Main.java", "zipped", "B.java", "b"),
                        "roe.py",
                        "c"))
                .containsExactly("doe: Main.java=loose B.java=b not [all.zip/Main.java]", "roe.py: roe.py=c");
    }

    @Test
    void oneStudentsBadZipCostsNobodyElseARow() throws IOException {
        assertThat(students("a_1_1_w.zip", Zips.of("../q.py", ""), "b_2_2_w.zip", "no zip", "c_3_3_q.py", "c"))
                .satisfiesExactly(
                        a -> assertThat(a).startsWith("a: but ").contains("outside its own folder"),
                        b -> assertThat(b).startsWith("b: but w.zip: "),
                        c -> assertThat(c).isEqualTo("c: q.py=c"));
    }

    @Test
    void aZipOfAFolderHoldsTheClassUnlessItIsOneSubmission() throws IOException {
        Path zip = Zips.write(folder.resolve("w.zip"), Zips.of("week3/a.py", "a", "week3/b.py", "b"));
        assertThat(describe(ClassDownload.in(zip, false, scratch))).containsExactly("a.py: a.py=a", "b.py: b.py=b");
        assertThat(describe(ClassDownload.in(zip, true, scratch))).containsExactly("w.zip: a.py=a b.py=b");
    }

    @Test
    void theStatedLimitsHold() throws IOException {
        String large = Zips.withField(Zips.of("a.py", ""), 24, "\0\0\0\100"); // it says that it holds 1,024 MB
        Path zip = Zips.write(folder.resolve("w.zip"), large);
        assertThatThrownBy(() -> ClassDownload.in(zip, false, scratch))
                .isInstanceOf(BadInput.class)
                .hasMessageEndingWith("more than 1,000 MB or 100,000 files");
        assertThat(ClassDownload.in(zip, true, scratch).get(0).copy().problem())
                .endsWith("more than 200 MB or 20,000 files");
    }
}
