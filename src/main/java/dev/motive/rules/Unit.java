package dev.motive.rules;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.drools.base.common.DroolsObjectInputStream;
import org.drools.base.common.DroolsObjectOutputStream;
import org.drools.base.definitions.InternalKnowledgePackage;
import org.drools.base.definitions.rule.impl.RuleImpl;
import org.drools.compiler.builder.impl.KnowledgeBuilderImpl;

/**
 * A package that Drools has compiled or, for {@link StoredParses}, only parsed. It is held as bytes, since a base changes
 * the packages that it is given.
 *
 * @param keys the fingerprint of each rule, function and query in it
 */
@SuppressWarnings("ArrayRecordComponent") // Nothing writes to it, or compares it.
record Unit(List<String> keys, byte[] compiled) {
    /** How the name of every such package begins. */
    static final String PACKAGES = "motive.unit";

    static String packageOf(List<String> keys) {
        return PACKAGES + Fingerprint.of(keys);
    }

    static Unit of(List<String> keys, KnowledgeBuilderImpl builder) {
        InternalKnowledgePackage compiled = builder.getPackage(packageOf(keys));
        // It holds the whole parsed source, which would be read back at every start.
        compiled.getRules().forEach(rule -> ((RuleImpl) rule).setResource(null));
        compiled.getFunctions().values().forEach(function -> function.setResource(null));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (var out = new DroolsObjectOutputStream(bytes)) {
            out.writeObject(compiled);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return new Unit(keys, bytes.toByteArray());
    }

    InternalKnowledgePackage open(ClassLoader loader) {
        try {
            return (InternalKnowledgePackage)
                    new DroolsObjectInputStream(new ByteArrayInputStream(compiled), loader).readObject();
        } catch (IOException | ClassNotFoundException broken) {
            throw new IllegalStateException("cannot read the compiled rules in " + packageOf(keys), broken);
        }
    }
}
