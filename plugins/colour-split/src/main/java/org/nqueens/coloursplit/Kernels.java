package org.nqueens.coloursplit;

import java.util.Optional;

/** Chooses between the two kernels. */
final class Kernels {
    private static final String MODULE = "jdk.incubator.vector";

    /** Vector code is slow until it has been compiled, and a smaller count is over by then. */
    private static final int SMALLEST_FOR_VECTORS = 17;

    private Kernels() {}

    static Kernel fastest(int size) {
        return size < SMALLEST_FOR_VECTORS
                ? new ScalarKernel()
                : vector().filter(kernel -> kernel.wordsAtOnce() >= 4).orElseGet(ScalarKernel::new);
    }

    /**
     * Returns the vector kernel, if this JVM lets it run. A JVM that starts with the Vector API warns of it on stderr,
     * whatever it goes on to do. So nqueens.jar starts without, and its manifest allows the module to be loaded here.
     */
    static Optional<Kernel> vector() {
        try {
            if (ModuleLayer.boot().findModule(MODULE).isEmpty()) {
                Class.forName("jdk.internal.module.Modules")
                        .getMethod("loadModule", String.class)
                        .invoke(null, MODULE);
            }
            return Optional.of(Class.forName(Kernels.class.getPackageName() + ".VectorKernel")
                    .asSubclass(Kernel.class)
                    .getDeclaredConstructor()
                    .newInstance());
        } catch (ReflectiveOperationException | LinkageError unavailable) {
            return Optional.empty();
        }
    }
}
