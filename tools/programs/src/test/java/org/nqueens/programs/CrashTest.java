package org.nqueens.programs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each program ends in a different way for each size, and the comment on that line gives the kind of the crash. */
@Tag("full")
class CrashTest {
    @TempDir
    private Path folder;

    @Test
    void pythonIsDeliberateAtItsOwnRaiseOrAssert() throws Exception {
        Built.assumeInstalled("python3");
        endsAsItSays("queens.py", """
                import random
                class TooSmall(Exception): pass
                n = int(input())
                if n == 1: raise Exception("too small") # DELIBERATE
                if n == 2: raise TooSmall # DELIBERATE
                assert n != 3, "too small" # DELIBERATE
                if n == 4: raise ValueError("too small: " + n) # OTHER
                if n == 5: random.randrange(0) # OTHER
                if n == 6: raise ImportError("install numpy") # MACHINE
                if n == 7: open("input.txt") # MACHINE
                """);
    }

    @Test
    void javaIsDeliberateUnlessTheJvmOrALibraryThrew() throws Exception {
        endsAsItSays("Queens.java", """
                class Queens {
                    static class TooSmall extends RuntimeException {}
                    public static void main(String[] args) throws Exception {
                        int n = new Scanner(System.in).nextInt();
                        if (n == 1) throw new IllegalArgumentException("too small"); // DELIBERATE
                        if (n == 2) throw new TooSmall(); // DELIBERATE
                        if (n == 3) n = 1 / (n - 3); // OTHER
                        if (n == 4) new Random().nextInt(0); // OTHER
                        if (n == 5) new Scanner(new java.io.File("input.txt")); // MACHINE
                    }
                }
                """);
    }

    @ParameterizedTest
    @ValueSource(strings = {"queens.js", "queens.mjs"})
    void javaScriptIsDeliberateAtItsOwnThrow(String name) throws Exception {
        Built.assumeInstalled("node");
        endsAsItSays(name, """
                class TooSmall extends Error {}
                const n = Number(prompt());
                if (n === 1) throw new RangeError("too small"); // DELIBERATE
                if (n === 2) throw "too small"; // DELIBERATE
                if (n === 3) (async () => { throw new TooSmall("too small"); })(); // DELIBERATE
                if (n === 4 && n.rows.length) throw new Error("too small"); // OTHER
                if (n === 5) new Array(-1); // OTHER
                if (n === 6) import("fs").then(fs => fs.readFileSync("input.txt")); // MACHINE
                """);
    }

    @Test
    void cppIsDeliberateUnlessTheLibraryChecked() throws Exception {
        Built.assumeInstalled("g++");
        endsAsItSays("queens.cpp", """
                #include <cassert>
                #include <cstdio>
                #include <stdexcept>
                #include <string>
                #include <vector>
                int main() {
                    int n;
                    scanf("%d", &n);
                    assert(n != 1); // DELIBERATE
                    if (n == 2) throw std::out_of_range("too small"); // DELIBERATE
                    if (n == 3) throw "too small"; // DELIBERATE
                    if (n == 4) return std::vector<int>(n).at(n); // OTHER
                    if (n == 5) return std::vector<int>(n)[n]; // OTHER
                    if (n == 6) return std::vector<int>(-n).size(); // OTHER
                    if (n == 7) return std::stoi(""); // INPUT
                    if (n == 8) return std::string(n, '.')[n + 1]; // OTHER
                }
                """);
    }

    private void endsAsItSays(String name, String text) throws IOException, BuildFailure {
        List<String> expected = text.lines()
                .filter(line -> line.matches(".* (#|//) [A-Z]+"))
                .map(line -> line.replaceFirst(".* ", ""))
                .toList();
        Built built = Built.of(folder, new Source(name, text));
        List<String> kinds = new ArrayList<>();
        for (int size = 1; size <= expected.size(); size++) {
            Reply reply = built.run(size);
            kinds.add(
                    reply.crash() == null
                            ? reply.stderr()
                            : reply.crash().kind().name());
        }
        assertThat(kinds).isNotEmpty().isEqualTo(expected);
    }
}
