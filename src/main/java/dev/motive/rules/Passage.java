package dev.motive.rules;

import dev.motive.input.Origin;
import dev.motive.input.TextFile;
import org.drools.drl.ast.descr.BaseDescr;

/** A stretch of a rule file. */
record Passage(TextFile file, int start, int end) {
    static Passage of(TextFile file, BaseDescr descr) {
        return new Passage(file, descr.getStartCharacter(), descr.getEndCharacter());
    }

    String text() {
        return file.text().substring(start, end);
    }

    Origin origin() {
        return originAt(0);
    }

    Origin originAt(int offset) {
        return file.originAt(start + offset);
    }

    boolean spans(int line) {
        return origin().line() <= line && line <= originAt(end - start).line();
    }

    /** Without its folders. */
    String fileName() {
        return file.name().substring(file.name().replace('\\', '/').lastIndexOf('/') + 1);
    }
}
