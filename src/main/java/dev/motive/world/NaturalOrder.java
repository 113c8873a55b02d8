package dev.motive.world;

/** Orders ids as people count them: goblin-2 before goblin-10. */
public final class NaturalOrder {
    private NaturalOrder() {}

    public static int compare(String one, String other) {
        int i = 0;
        int j = 0;
        while (i < one.length() && j < other.length()) {
            int order;
            if (isDigit(one, i) && isDigit(other, j)) {
                int oneEnd = endOfDigits(one, i);
                int otherEnd = endOfDigits(other, j);
                order = (oneEnd - i) - (otherEnd - j);
                while (order == 0 && i < oneEnd) {
                    order = one.charAt(i++) - other.charAt(j++);
                }
            } else {
                order = one.charAt(i++) - other.charAt(j++);
            }
            if (order != 0) {
                return order;
            }
        }
        return (one.length() - i) - (other.length() - j);
    }

    /** Where the 12 of "goblin-12" begins, or -1 unless the id is a word and then a plain number. */
    static int serialStart(String id) {
        int start = 0;
        while (start < id.length() && !isDigit(id, start)) {
            start++;
        }
        int digits = id.length() - start;
        boolean plain = start > 0 && digits > 0 && digits < 10 && id.charAt(start) != '0';
        return plain && endOfDigits(id, start) == id.length() ? start : -1;
    }

    private static int endOfDigits(String text, int from) {
        int end = from;
        while (end < text.length() && isDigit(text, end)) {
            end++;
        }
        return end;
    }

    private static boolean isDigit(String text, int at) {
        return text.charAt(at) >= '0' && text.charAt(at) <= '9';
    }
}
