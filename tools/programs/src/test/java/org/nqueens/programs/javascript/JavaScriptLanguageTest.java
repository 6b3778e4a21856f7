package org.nqueens.programs.javascript;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nqueens.programs.Build;
import org.nqueens.programs.BuildFailure;
import org.nqueens.programs.Built;
import org.nqueens.programs.Crash;
import org.nqueens.programs.Source;

class JavaScriptLanguageTest {
    @TempDir
    Path folder;

    @BeforeEach
    void needsNode() {
        Built.assumeInstalled("node");
    }

    @Test
    void aModuleMayAwaitItsInput() throws Exception {
        Built built = Built.of(folder, new Source("a.mjs", """
                import * as readline from 'node:readline/promises';
                import { stdin as input } from 'node:process';
                for await (const line of readline.createInterface({ input })) console.log(2 * line);
                """));
        assertThat(built.run(4).printed().ends()).isEqualToIgnoringNewLines("8");
    }

    @Tag("full")
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.mjs | process.argv[1] === (await import('node:url')).fileURLToPath(import.meta.url)
            a.js  | process.argv[1] === (await import('node:url')).fileURLToPath(import.meta.url)
            a.js  | require.main === module
            a.cjs | require.main === module
            """)
    void aFileKnowsWhetherItIsTheProgram(String name, String isMain) throws Exception {
        Built built = Built.of(folder, new Source(name, """
                function twice(n) { return 2 * n; }
                if (%s) { console.log('main'); process.exit(0); }
                """.formatted(isMain)));
        assertThat(built.run(4).printed().ends()).isEqualToIgnoringNewLines("main");
        assertThat(built.call("twice", 4).returned()).isEqualTo("8");
    }

    @Tag("full")
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.js  | twice   | var twice = function (n) { undeclared = 2; return undeclared * n; } // no line end
            A.JS  | twice   | const twice = n => 2 * n
            a.js  | twice   | exports.twice = function (n) { return 2 * n; };
            a.js  | exports | module.exports = (n) => 2 * n;
            a.mjs | twice   | const twice = n => 2 * n; console.log(twice(1));
            a.js  | twice   | import os, { EOL } from 'os'; function twice(n) { return 2 * n; }
            a.js  | twice   | const twice = async (n) => 2 * n; export { twice as other };
            a.js  | twice   | export default function twice(n) { return 2 * n; }
            a.js  | default | export default function (n) { return 2 * n; }
            a.js  | A.twice | export class A { twice = n => 2 * n; }
            a.js  | twice   | function twice(n, board = Array(n).fill(2), row = 0) { return board[row] * n; }
            a.js  | twice   | const twice = (n = 8, { by } = { by: 2 }) => by * n;
            """)
    void aFunctionIsCalledHoweverItIsDeclared(String name, String function, String text) throws Exception {
        assertThat(Built.of(folder, new Source(name, text)).call(function, 4).returned())
                .isEqualTo("8");
    }

    @Tag("full")
    @Test
    void aFunctionThatNeedsMoreThanTheSizeIsNotOffered() throws Exception {
        Source file = new Source("a.js", "function place(n, row, at = []) {}\nfunction solve(n, at = []) {}");
        assertThat(Built.of(folder, file).build().functions())
                .map(Build.Entry::name)
                .containsExactly("solve");
    }

    @Tag("full")
    @ParameterizedTest
    @ValueSource(strings = {"main.js", "main.mjs"})
    void aModuleImportsAnother(String name) throws Exception {
        Built built = Built.of(
                folder,
                new Source(name, "import {\n  two,\n} from './lib/two.js';\nconsole.log(two * prompt());"),
                new Source("lib/two.js", "export const two = 2;"));
        assertThat(built.run(4).printed().ends()).isEqualToIgnoringNewLines("8");
    }

    @Tag("full")
    @ParameterizedTest
    @ValueSource(strings = {"const fs = require('fs');", "import fs from 'fs';", "with (Math) {}"})
    void errorsAreAtTheAuthorsLines(String first) throws Exception {
        BuildFailure failure = Built.failure(folder, new Source("a.js", first + "\n\nlet = = 1;\n"));
        assertThat(failure.reason()).isEqualTo(BuildFailure.Reason.COMPILE_ERRORS);
        assertThat(failure.detail())
                .startsWith("a.js:3\n")
                .contains("SyntaxError")
                .doesNotContain("node:");

        Built built = Built.of(folder, new Source("a.js", first + "\nfunction f(n) {\n  return n.a.b;\n}\n"));
        assertThat(built.call("f", 4).crash().frames())
                .singleElement()
                .asString()
                .startsWith("at f (a.js:3:");
    }

    @Tag("full")
    @ParameterizedTest
    @ValueSource(strings = {"import 'not-installed';", "import './no-extension';", "export {}; require('fs');"})
    void whatNeedsAPackageOrABundlerIsNoFault(String text) throws Exception {
        assertThat(Built.of(folder, new Source("a.js", text)).run(4).crash().kind())
                .isEqualTo(Crash.Kind.MACHINE);
    }
}
