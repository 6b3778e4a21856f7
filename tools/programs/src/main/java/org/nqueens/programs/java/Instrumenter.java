package org.nqueens.programs.java;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.lang.invoke.MethodType;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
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
import org.objectweb.asm.tree.JumpInsnNode;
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
    private static final Set<String> STEPS = Set.of("placed", "rejected", "moved", "replaced", "found");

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

    /**
     * Makes each recursive method show its variables when it is entered. Each line can do so too. If no method is
     * recursive, it makes lines count.
     */
    static List<byte[]> atRecursiveCalls(List<byte[]> classFiles, boolean withLines) {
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
        Set<String> recursiveNames =
                recursive.stream().map(method -> method.name + method.desc).collect(toSet());
        for (MethodNode method : withLines ? methods : List.<MethodNode>of()) {
            atLines(method, recursiveNames);
        }
        for (MethodNode method : recursive) {
            method.instructions.insert(snapshot("entered", method.name + "/" + recursive.indexOf(method), method, 0));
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

    /**
     * Shows the variables at the start of each line, at each round of a loop, and on coming back from a recursive call. A
     * method that is not recursive also shows a Boolean that it returns.
     */
    private static void atLines(MethodNode method, Set<String> recursive) {
        InsnList code = method.instructions;
        Set<AbstractInsnNode> places = new LinkedHashSet<>();
        for (AbstractInsnNode instruction : code) {
            if (instruction instanceof LineNumberNode
                    || (instruction instanceof MethodInsnNode call && recursive.contains(call.name + call.desc))) {
                places.add(placeAfter(instruction));
            } else if (instruction instanceof JumpInsnNode jump && code.indexOf(jump.label) < code.indexOf(jump)) {
                places.add(placeAfter(jump.label));
            }
        }
        for (AbstractInsnNode place : method.name.equals("<init>") ? Set.<AbstractInsnNode>of() : places) {
            code.insertBefore(place, snapshot("reached", method.name, method, code.indexOf(place)));
        }
        boolean isTest = method.desc.endsWith(")Z") && !recursive.contains(method.name + method.desc);
        for (AbstractInsnNode instruction : code.toArray()) {
            if (isTest && isReturn(instruction)) {
                code.insertBefore(instruction, new InsnNode(Opcodes.DUP));
                code.insertBefore(instruction, new LdcInsnNode(namesOf(localsAt(method, 0))));
                code.insertBefore(
                        instruction,
                        new MethodInsnNode(Opcodes.INVOKESTATIC, PROBE, "returned", "(ZLjava/lang/String;)V"));
            }
        }
    }

    /** Returns the next instruction before which code may go. None may go before a NEW, since frames name it by its place. */
    private static AbstractInsnNode placeAfter(AbstractInsnNode instruction) {
        AbstractInsnNode next = instruction.getNext();
        return next.getOpcode() < 0 || next.getOpcode() == Opcodes.NEW ? placeAfter(next) : next;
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

    private static List<LocalVariableNode> localsAt(MethodNode method, int position) {
        return requireNonNullElse(method.localVariables, List.<LocalVariableNode>of()).stream()
                .filter(local -> method.instructions.indexOf(local.start) <= position
                        && position < method.instructions.indexOf(local.end))
                .sorted(Comparator.comparingInt(local -> local.index))
                .toList();
    }

    private static String namesOf(List<LocalVariableNode> locals) {
        return locals.stream().map(local -> local.name).collect(joining(","));
    }

    /** Returns code that passes the variables that are in scope at an instruction to a method of the probe. */
    private static InsnList snapshot(String probeMethod, String label, MethodNode method, int position) {
        List<LocalVariableNode> locals = localsAt(method, position);
        InsnList code = new InsnList();
        code.add(new LdcInsnNode(label));
        code.add(new LdcInsnNode(namesOf(locals)));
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
