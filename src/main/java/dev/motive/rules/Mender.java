package dev.motive.rules;

import org.drools.wiring.dynamic.DynamicProjectClassLoader;
import org.mvel2.asm.ClassReader;
import org.mvel2.asm.ClassVisitor;
import org.mvel2.asm.ClassWriter;
import org.mvel2.asm.Label;
import org.mvel2.asm.MethodVisitor;
import org.mvel2.asm.Opcodes;
import org.mvel2.asm.Type;

/**
 * A base's class loader, which mends two faults in the bytecode that Drools makes of a constraint: {@code 0 / 0 < 1} would
 * hold, and a call such as {@code List.of(1)} would not link.
 */
final class Mender extends DynamicProjectClassLoader {
    static {
        registerAsParallelCapable();
    }

    Mender() {
        super(OurClasses.LOADER, null);
    }

    /** Drools writes each constraint's class to this. */
    @Override
    public ClassLoader getTypesClassLoader() {
        return this;
    }

    @Override
    public Class<?> writeClass(String name, byte[] bytecode) {
        ClassWriter mended = new ClassWriter(0);
        ClassVisitor methods = new ClassVisitor(Opcodes.ASM9, mended) {
            @Override
            public MethodVisitor visitMethod(int access, String method, String type, String generic, String[] thrown) {
                return new Body(super.visitMethod(access, method, type, generic, thrown));
            }
        };
        new ClassReader(bytecode).accept(methods, 0);
        return super.writeClass(name, mended.toByteArray());
    }

    private final class Body extends MethodVisitor {
        /** It is held back until the jump, which Drools always puts next, shows which way NaN must fall. */
        private int comparison = Opcodes.NOP;

        Body(MethodVisitor next) {
            super(Opcodes.ASM9, next);
        }

        @Override
        public void visitInsn(int opcode) {
            if (opcode == Opcodes.DCMPL || opcode == Opcodes.FCMPL) {
                comparison = opcode;
            } else {
                super.visitInsn(opcode);
            }
        }

        @Override
        public void visitJumpInsn(int opcode, Label target) {
            if (comparison != Opcodes.NOP) {
                int takingNanForMore = comparison == Opcodes.DCMPL ? Opcodes.DCMPG : Opcodes.FCMPG;
                super.visitInsn(opcode == Opcodes.IFLT || opcode == Opcodes.IFLE ? takingNanForMore : comparison);
                comparison = Opcodes.NOP;
            }
            super.visitJumpInsn(opcode, target);
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String type, boolean isOfInterface) {
            super.visitMethodInsn(
                    opcode, owner, name, type, opcode == Opcodes.INVOKESTATIC ? isInterface(owner) : isOfInterface);
        }

        private boolean isInterface(String owner) {
            try {
                return loadClass(Type.getObjectType(owner).getClassName()).isInterface();
            } catch (ClassNotFoundException impossible) {
                throw new IllegalStateException(impossible);
            }
        }
    }
}
