package dev.motive.sweep;

import dev.motive.input.BadInput;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Lists and ranges: "2..4", "0..0.3 by 0.1", "1, 5, 10..12", "calm|wild". */
final class Alternatives {
    private static final String NUMBER = "(-?\\d{1,19}(?:\\.\\d{1,9})?)(%?)";
    private static final String RANGE =
            NUMBER + "\\s*(?:\\.{2,3}|…)\\s*" + NUMBER + "(?:\\s+(?:by|step)\\s+" + NUMBER + ")?";
    private static final Pattern WHOLE_RANGE = Pattern.compile(RANGE, Pattern.CASE_INSENSITIVE);
    private static final Pattern ITEM = Pattern.compile(
            RANGE + "(?![^\\s,|])|\"(?:[^\"\\\\]++|\\\\.)*+\"|“[^”]*+”|[^\\s,|]++", Pattern.CASE_INSENSITIVE);

    /** A stretch of a text, and the items in it. */
    record Span(int start, int end, List<String> items) {
        boolean varies() {
            return items.size() > 1 || WHOLE_RANGE.matcher(items.get(0)).matches();
        }
    }

    private Alternatives() {}

    /** Each word, or run of words with commas or bars between them. */
    static List<Span> in(String text) {
        List<Span> spans = new ArrayList<>();
        for (MatchResult item : ITEM.matcher(text).results().toList()) {
            Span last = spans.isEmpty() ? null : spans.get(spans.size() - 1);
            if (last != null && !text.substring(last.end, item.start()).isBlank()) {
                last.items.add(item.group());
                spans.set(spans.size() - 1, new Span(last.start, item.end(), last.items));
            } else {
                spans.add(new Span(item.start(), item.end(), new ArrayList<>(List.of(item.group()))));
            }
        }
        return spans;
    }

    static List<String> expand(List<String> items, int most) {
        List<String> values = new ArrayList<>();
        for (String item : items) {
            Matcher range = WHOLE_RANGE.matcher(item);
            if (range.matches()) {
                addRange(range, values, most);
            } else if (item.matches("[-\\d.%]*\\.\\.[-\\d.%]*")) {
                throw new BadInput(item + " is not a range", "Write, say, 2..4 or 0..0.5 by 0.1.");
            } else {
                values.add(
                        item.matches(NUMBER) && item.endsWith("%")
                                ? written(new BigDecimal(item.replace("%", "")), true)
                                : item);
            }
        }
        return values;
    }

    private static void addRange(Matcher range, List<String> values, int most) {
        BigDecimal from = new BigDecimal(range.group(1));
        BigDecimal to = new BigDecimal(range.group(3));
        boolean stepped = range.group(5) != null;
        BigDecimal step = stepped ? new BigDecimal(range.group(5)) : BigDecimal.ONE;
        if (!stepped && (from.scale() > 0 || to.scale() > 0)) {
            throw new BadInput(range.group() + " needs a step", "Write, say: " + range.group() + " by 0.1.");
        }
        if (stepped && range.group(4).isEmpty() != range.group(6).isEmpty()) {
            throw new BadInput(range.group() + " mixes percentages with plain numbers", "Write, say, 0..30% by 10%.");
        }
        if (from.compareTo(to) > 0 || step.signum() <= 0) {
            throw new BadInput(
                    range.group() + " holds no numbers", "A range goes from low to high, by a step above 0.");
        }
        if (to.subtract(from).compareTo(step.multiply(BigDecimal.valueOf((long) most - values.size()))) >= 0) {
            throw new BadInput(range.group() + " makes over " + most + " values", "Take fewer, or a longer step.");
        }
        for (BigDecimal value = from; value.compareTo(to) <= 0; value = value.add(step)) {
            values.add(written(value, range.group().contains("%")));
        }
    }

    /** A bare triple takes no percentages. */
    private static String written(BigDecimal number, boolean isPercent) {
        return number.movePointLeft(isPercent ? 2 : 0).stripTrailingZeros().toPlainString();
    }
}
