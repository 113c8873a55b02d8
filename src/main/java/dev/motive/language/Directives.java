package dev.motive.language;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** The lines of a world file that are not sentences. */
public final class Directives {
    public static final String BOARD = "board";
    public static final String END = "end";
    public static final String INCLUDE = "include";
    public static final String INSTEAD = "instead";
    public static final String OPENING = "opening";
    public static final String VERB = "verb";
    static final Set<String> KEYWORDS = Set.of(INCLUDE, INSTEAD, OPENING, VERB);

    private static final Pattern BOARD_BEGINS = Pattern.compile("(?i)\\s*(the\\s+)?" + BOARD + "\\s*:?\\s*((#|//).*)?");
    private static final Pattern BOARD_ENDS = Pattern.compile("(?i)\\s*" + END + "(\\s+board)?\\.?\\s*((#|//).*)?");

    private Directives() {}

    public static boolean beginsBoard(String line) {
        return BOARD_BEGINS.matcher(line).matches();
    }

    public static boolean endsBoard(String line) {
        return BOARD_ENDS.matcher(line).matches();
    }

    /** Whether it reads "H marks a house". */
    public static boolean isLegend(List<Word> words) {
        String mark = words.get(0).asTyped();
        return words.size() > 2 && words.get(1).is("marks") && mark.codePointCount(0, mark.length()) == 1;
    }

    /** The class or the id that a legend gives its mark. */
    public static String nameIn(List<Word> legend) {
        return Noun.of(legend.subList(2, legend.size())).name();
    }

    /** Whether each of its marks is a new member of a class. */
    public static boolean namesAClass(List<Word> legend) {
        return Noun.of(legend.subList(2, legend.size())).isIndefinite();
    }
}
