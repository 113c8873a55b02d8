package dev.motive.rules;

import dev.motive.input.Problems;
import dev.motive.input.Shipped;
import dev.motive.input.TextFile;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Externalizable;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.drools.drl.ast.descr.PackageDescr;
import org.drools.drl.parser.DroolsError;
import org.jspecify.annotations.Nullable;

/** Keeps the shipped rule files, parsed, in the {@link BuildCache}. Parsing them would be a tenth of a short command. */
public final class StoredParses {
    private static final ClassValue<Field[]> FIELDS = new ClassValue<>() {
        @Override
        protected Field[] computeValue(Class<?> type) {
            Field[] fields = FieldUtils.getAllFieldsList(type).stream()
                    .filter(field -> !Modifier.isStatic(field.getModifiers()))
                    .toArray(Field[]::new);
            AccessibleObject.setAccessible(fields, true);
            return fields;
        }
    };

    /** Stands in for a node of the tree, whose own way of writing itself leaves fields out. */
    private static final class Node implements Serializable {
        private final Class<?> type;
        private final Object[] values;

        /** Most fields are places in the text, and boxes for them would double the objects to be read. */
        private final int[] numbers;

        Node(Object node) throws IllegalAccessException {
            type = node.getClass();
            Field[] fields = FIELDS.get(type);
            values = new Object[fields.length];
            numbers = new int[fields.length];
            for (int at = 0; at < fields.length; at++) {
                if (fields[at].getType() == int.class) {
                    numbers[at] = fields[at].getInt(node);
                } else {
                    values[at] = fields[at].get(node);
                }
            }
        }

        @SuppressWarnings("unchecked")
        private Object readResolve() throws ReflectiveOperationException {
            Constructor<?> empty = type.getDeclaredConstructor();
            empty.setAccessible(true);
            Object node = empty.newInstance();
            Field[] fields = FIELDS.get(type);
            for (int at = 0; at < fields.length; at++) {
                if (Modifier.isFinal(fields[at].getModifiers())) {
                    // Only the list in a "not" or an "exists" is final, and newer Javas warn of setting one.
                    ((List<Object>) fields[at].get(node)).addAll((List<?>) values[at]);
                } else {
                    fields[at].set(node, fields[at].getType() == int.class ? (Object) numbers[at] : values[at]);
                }
            }
            return node;
        }
    }

    private static final class TreeWriter extends ObjectOutputStream {
        TreeWriter(OutputStream bytes) throws IOException {
            super(bytes);
            enableReplaceObject(true);
        }

        @Override
        protected Object replaceObject(Object part) throws IOException {
            try {
                return part instanceof Externalizable ? new Node(part) : part;
            } catch (IllegalAccessException closed) {
                throw new IOException(closed);
            }
        }
    }

    private StoredParses() {}

    public static void keepShipped() {
        for (Path path : Shipped.filesUnder(Shipped.path("rules"), ".drl")) {
            keep(TextFile.read(path).text());
        }
    }

    static void keep(String text) {
        if (!Bounds.check(new TextFile("", text), new Problems())) {
            return;
        }
        List<DroolsError> errors = new ArrayList<>();
        PackageDescr parsed = RuleFile.parse(text, errors);
        if (!errors.isEmpty()) {
            return;
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (TreeWriter out = new TreeWriter(bytes)) {
            out.writeObject(parsed);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        BuildCache.keep(new Unit(List.of(keyOf(text)), bytes.toByteArray()));
    }

    /** A tree of the caller's own, or null if the text has to be parsed. */
    static @Nullable PackageDescr find(String text) {
        Unit stored = BuildCache.find(keyOf(text));
        try {
            return stored == null
                    ? null
                    : (PackageDescr) new ObjectInputStream(new ByteArrayInputStream(stored.compiled())).readObject();
        } catch (IOException | ClassNotFoundException cannotBeMadeAgain) {
            return null;
        }
    }

    private static String keyOf(String text) {
        return Fingerprint.of(List.of("parse", text));
    }
}
