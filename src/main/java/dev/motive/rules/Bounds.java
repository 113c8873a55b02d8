package dev.motive.rules;

import dev.motive.input.Origin;
import dev.motive.input.Problems;
import dev.motive.input.TextFile;
import java.util.regex.Matcher;

/** Keeps from Drools and the Java compiler what would overflow their stacks, or hold them up for minutes. */
final class Bounds {
    /** A character takes at most three bytes, so a larger file is too long, and need not be read to find that out. */
    static final int LARGEST_FILE_MEGABYTES = 30;

    private static final int LONGEST_FILE = 10_000_000;
    private static final int LONGEST_RULE = 20_000;
    private static final int DEEPEST_BRACKETS = 64;

    private Bounds() {}

    /** Reports the first that a file is past, and returns whether it is within them all. */
    static boolean check(TextFile file, Problems problems) {
        if (file.text().length() > LONGEST_FILE) {
            return refuse(new Origin(file.name(), 0), "the file has over " + LONGEST_FILE + " characters", problems);
        }
        String code = Code.withoutStringsOrComments(file.text());
        Matcher next = RuleFile.DECLARATION.matcher(code);
        for (int start = 0, end; start < code.length(); start = end) {
            end = next.find() ? next.start() : code.length();
            int length = 0;
            int depth = 0;
            for (int at = start; at < end; at++) {
                char mark = code.charAt(at);
                depth = Math.max(0, depth + Code.depthChange(mark));
                if (depth > DEEPEST_BRACKETS) {
                    return refuse(file.originAt(at), "brackets nest over " + DEEPEST_BRACKETS + " deep", problems);
                } else if (!Character.isWhitespace(mark) && ++length > LONGEST_RULE) {
                    return refuse(
                            file.originAt(start), "this has over " + LONGEST_RULE + " characters of code", problems);
                }
            }
        }
        return true;
    }

    private static boolean refuse(Origin origin, String message, Problems problems) {
        problems.error(origin, message, "Split it up.");
        return false;
    }
}
