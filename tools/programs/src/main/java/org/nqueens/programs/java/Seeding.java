package org.nqueens.programs.java;

import static org.objectweb.asm.Opcodes.ASM9;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;

import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.SimpleRemapper;

/** Makes the random numbers of a compiled class follow the seed of the {@link JavaHarness}. */
final class Seeding extends MethodVisitor {
    private static final String RANDOM = "java/util/Random";
    private static final String HARNESS = Type.getInternalName(JavaHarness.class);

    private Seeding(MethodVisitor next) {
        super(ASM9, next);
    }

    static byte[] seeded(byte[] compiled) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        ClassVisitor calls = new ClassVisitor(ASM9, writer) {
            @Override
            public MethodVisitor visitMethod(int access, String name, String type, String generic, String[] thrown) {
                return new Seeding(super.visitMethod(access, name, type, generic, thrown));
            }
        };
        // A ThreadLocalRandom takes no seed, and a Random has all its methods.
        SimpleRemapper types = new SimpleRemapper(ASM9, "java/util/concurrent/ThreadLocalRandom", RANDOM);
        new ClassReader(compiled).accept(new ClassRemapper(calls, types), 0);
        return writer.toByteArray();
    }

    @Override
    public void visitMethodInsn(int opcode, String owner, String name, String type, boolean isInterface) {
        switch (owner + "." + name + type) {
            case "java/util/Random.current()Ljava/util/Random;" -> pushGenerator();
            case "java/lang/Math.random()D" -> draw("nextDouble", "()D");
            case "java/util/Random.<init>()V" -> {
                draw("nextLong", "()J");
                super.visitMethodInsn(opcode, owner, name, "(J)V", false);
            }
            case "java/util/Random.<init>(J)V", "java/util/Random.setSeed(J)V" -> {
                super.visitMethodInsn(INVOKESTATIC, HARNESS, "unlessFromClock", "(J)J", false);
                super.visitMethodInsn(opcode, owner, name, type, false);
            }
            case "java/util/Collections.shuffle(Ljava/util/List;)V" -> {
                pushGenerator();
                super.visitMethodInsn(opcode, owner, name, "(Ljava/util/List;Ljava/util/Random;)V", false);
            }
            default -> super.visitMethodInsn(opcode, owner, name, type, isInterface);
        }
    }

    private void pushGenerator() {
        super.visitMethodInsn(INVOKESTATIC, HARNESS, "random", "()Ljava/util/Random;", false);
    }

    private void draw(String method, String type) {
        pushGenerator();
        super.visitMethodInsn(INVOKEVIRTUAL, RANDOM, method, type, false);
    }
}
