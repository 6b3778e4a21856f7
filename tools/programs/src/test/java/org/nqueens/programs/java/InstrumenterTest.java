package org.nqueens.programs.java;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.nqueens.api.Steps;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

class InstrumenterTest {
    static final class Recursive {
        static int factorial(int n) {
            return n == 0 ? 1 : times(n, factorial(n - 1));
        }

        static int times(int a, int b) {
            return a * b;
        }

        static boolean isEven(int n) {
            return n == 0 || isOdd(n - 1);
        }

        static boolean isOdd(int n) {
            return n != 0 && isEven(n - 1);
        }

        static void walk(List<Integer> sizes) {
            sizes.forEach(size -> walk(sizes.subList(0, size)));
        }
    }

    static final class Iterative {
        static int sum(int n) {
            int sum = 0;
            for (int i = 1; i <= n; i++) {
                sum += i;
            }
            return sum;
        }
    }

    public static final class Reporting {
        public static long report(Steps steps, int[] columns) {
            long mask = 1L << 40;
            char sign = 'Q';
            double half = 0.5;
            boolean isSafe = true;
            steps.placed(1, columns[1]);
            long later = mask + sign;
            return isSafe && half < 1 ? later : 0;
        }
    }

    private static byte[] classFile(Class<?> type) throws IOException {
        try (InputStream in = type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
            return in.readAllBytes();
        }
    }

    /** Lists the methods that call a method of the probe, once a class has been made ready for recording. */
    private static List<String> callers(String probeMethod, Class<?> type) throws IOException {
        ClassNode probed = new ClassNode();
        new ClassReader(Instrumenter.atRecursiveCalls(List.of(classFile(type)), false)
                        .get(0))
                .accept(probed, 0);
        List<String> callers = new ArrayList<>();
        for (MethodNode method : probed.methods) {
            for (AbstractInsnNode instruction : method.instructions) {
                if (instruction instanceof MethodInsnNode call && call.name.equals(probeMethod)) {
                    callers.add(method.name);
                }
            }
        }
        return callers;
    }

    @Test
    void aMethodIsWatchedIfItReachesItselfDirectlyOrThroughAnotherOrALambda() throws IOException {
        assertThat(callers("entered", Recursive.class)).containsExactly("factorial", "isEven", "isOdd", "walk");
        assertThat(callers("reached", Recursive.class)).isEmpty();
    }

    @Test
    void linesAreCountedOnlyWhereNothingIsRecursive() throws IOException {
        assertThat(callers("line", Recursive.class)).isEmpty();
        assertThat(callers("line", Iterative.class)).contains("sum");
        assertThat(callers("entered", Iterative.class)).isEmpty();
    }

    @Test
    void aStepShowsTheVariablesInScopeAndTheLastEntryReadAndChangesNoResult() throws Exception {
        byte[] probed = Instrumenter.atSteps(classFile(Reporting.class));
        Method report = new ClassLoader(getClass().getClassLoader()) {
            Class<?> define() {
                return defineClass(null, probed, 0, probed.length);
            }
        }.define().getMethod("report", Steps.class, int[].class);
        int[] columns = {1, 3, 0, 2};
        List<Map<String, Object>> shown = new ArrayList<>();
        List<Object> lastRead = new ArrayList<>();
        Probe.listen((place, variables) -> {
            assertThat(place).startsWith("InstrumenterTest.java:");
            shown.add(variables);
            lastRead.addAll(List.of(Probe.lastArray, Probe.lastIndex));
        });
        try {
            assertThat(report.invoke(null, new Steps() {}, columns)).isEqualTo((1L << 40) + 'Q');
        } finally {
            Probe.listen(null);
        }
        assertThat(shown).hasSize(1);
        assertThat(shown.get(0))
                .containsAllEntriesOf(
                        Map.of("columns", columns, "mask", 1L << 40, "sign", 'Q', "half", 0.5, "isSafe", true))
                .doesNotContainKey("later");
        assertThat(lastRead).containsExactly(columns, 1);
    }
}
