package org.nqueens.programs.java;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.lang.invoke.MethodType;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Adds calls of the {@link Probe} to compiled classes. They only read, so the program does what it did before. */
final class Instrumenter {
    private static final String PROBE = Type.getInternalName(Probe.class);
    private static final String SNAPSHOT = "(Ljava/lang/String;Ljava/lang/String;[Ljava/lang/Object;)V";
    private static final Set<String> STEPS = Set.of("placed", "rejected", "moved", "found");

    private Instrumenter() {}

    /** Makes an algorithm show its variables before each step that it reports, and each array entry that it reads. */
    static byte[] atSteps(byte[] classFile) {
        ClassNode type = read(classFile);
        for (MethodNode method : type.methods) {
            int line = 0;
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                if (instruction instanceof LineNumberNode number) {
                    line = number.line;
                } else if (instruction instanceof MethodInsnNode call
                        && call.owner.matches("org/nqueens/api/(Search|Steps)")
                        && STEPS.contains(call.name)
                        && !method.name.equals("<init>")) {
                    method.instructions.insertBefore(
                            call,
                            snapshot("step", type.sourceFile + ":" + line, method, method.instructions.indexOf(call)));
                } else if (instruction.getOpcode() >= Opcodes.IALOAD && instruction.getOpcode() <= Opcodes.SALOAD) {
                    method.instructions.insertBefore(instruction, new InsnNode(Opcodes.DUP2));
                    method.instructions.insertBefore(
                            instruction,
                            new MethodInsnNode(Opcodes.INVOKESTATIC, PROBE, "read", "(Ljava/lang/Object;I)V"));
                }
            }
        }
        return write(type);
    }

    /** Makes each recursive method show its variables when it is entered. If there is none, it makes lines count. */
    static List<byte[]> atRecursiveCalls(List<byte[]> classFiles) {
        List<ClassNode> types = classFiles.stream().map(Instrumenter::read).toList();
        List<MethodNode> methods = types.stream()
                .flatMap(type -> type.methods.stream())
                .filter(method -> method.instructions.size() > 0)
                .toList();
        Map<String, Set<String>> calls = new HashMap<>();
        methods.forEach(method -> calls.computeIfAbsent(method.name + method.desc, same -> new HashSet<>())
                .addAll(callees(method, types)));
        List<MethodNode> recursive = methods.stream()
                .filter(method ->
                        !method.name.matches("<.*|lambda\\$.*") && reachesItself(method.name + method.desc, calls))
                .toList();
        for (MethodNode method : recursive) {
            String label = method.name + "/" + recursive.indexOf(method);
            InsnList code = method.instructions;
            code.insert(snapshot("entered", label, method, 0));
            for (AbstractInsnNode instruction : code.toArray()) {
                if (isReturn(instruction)) {
                    code.insertBefore(
                            instruction, snapshot("returning", "<" + label, method, code.indexOf(instruction)));
                }
            }
        }
        for (MethodNode method : recursive.isEmpty() ? methods : List.<MethodNode>of()) {
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                if (instruction.getType() == AbstractInsnNode.JUMP_INSN || isReturn(instruction)) {
                    method.instructions.insertBefore(
                            instruction, new MethodInsnNode(Opcodes.INVOKESTATIC, PROBE, "line", "()V"));
                }
            }
        }
        return types.stream().map(Instrumenter::write).toList();
    }

    private static boolean isReturn(AbstractInsnNode instruction) {
        return instruction.getOpcode() >= Opcodes.IRETURN && instruction.getOpcode() <= Opcodes.RETURN;
    }

    private static Set<String> callees(MethodNode method, List<ClassNode> own) {
        Set<String> callees = new HashSet<>();
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof MethodInsnNode call
                    && own.stream().anyMatch(type -> type.name.equals(call.owner))) {
                callees.add(call.name + call.desc);
            } else if (instruction instanceof InvokeDynamicInsnNode lambda) {
                Stream.of(lambda.bsmArgs)
                        .filter(Handle.class::isInstance)
                        .map(Handle.class::cast)
                        .forEach(body -> callees.add(body.getName() + body.getDesc()));
            }
        }
        return callees;
    }

    private static boolean reachesItself(String method, Map<String, Set<String>> calls) {
        Set<String> reached = new HashSet<>();
        Deque<String> open = new ArrayDeque<>(List.of(method));
        while (!open.isEmpty()) {
            calls.getOrDefault(open.remove(), Set.of()).stream()
                    .filter(reached::add)
                    .forEach(open::add);
        }
        return reached.contains(method);
    }

    /** Returns code that passes the variables that are in scope at an instruction to a method of the probe. */
    private static InsnList snapshot(String probeMethod, String label, MethodNode method, int position) {
        List<LocalVariableNode> locals =
                requireNonNullElse(method.localVariables, List.<LocalVariableNode>of()).stream()
                        .filter(local -> method.instructions.indexOf(local.start) <= position
                                && position < method.instructions.indexOf(local.end))
                        .sorted(Comparator.comparingInt(local -> local.index))
                        .toList();
        InsnList code = new InsnList();
        code.add(new LdcInsnNode(label));
        code.add(new LdcInsnNode(locals.stream().map(local -> local.name).collect(joining(","))));
        code.add(new LdcInsnNode(locals.size()));
        code.add(new TypeInsnNode(Opcodes.ANEWARRAY, "java/lang/Object"));
        for (LocalVariableNode local : locals) {
            code.add(new InsnNode(Opcodes.DUP));
            code.add(new LdcInsnNode(locals.indexOf(local)));
            code.add(new VarInsnNode(Type.getType(local.desc).getOpcode(Opcodes.ILOAD), local.index));
            if (Type.getType(local.desc).getSort() < Type.ARRAY) { // a primitive value, which must be boxed
                MethodType getter = MethodType.fromMethodDescriptorString("()" + local.desc, null);
                Type box = Type.getType(getter.wrap().returnType());
                String valueOf = Type.getMethodDescriptor(box, Type.getType(local.desc));
                code.add(new MethodInsnNode(Opcodes.INVOKESTATIC, box.getInternalName(), "valueOf", valueOf));
            }
            code.add(new InsnNode(Opcodes.AASTORE));
        }
        code.add(new MethodInsnNode(Opcodes.INVOKESTATIC, PROBE, probeMethod, SNAPSHOT));
        return code;
    }

    private static ClassNode read(byte[] classFile) {
        ClassNode type = new ClassNode();
        new ClassReader(classFile).accept(type, 0);
        return type;
    }

    private static byte[] write(ClassNode type) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.accept(writer);
        return writer.toByteArray();
    }
}
