package dev.motive.language.prose;

import dev.motive.language.Nouns;
import dev.motive.mind.Surroundings;
import dev.motive.world.Entity;
import dev.motive.world.Names;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A thing, or several alike, as a sentence speaks of it.
 *
 * @param name without its article
 */
record Mention(String name, Gender gender, boolean plural, Article article, int count) {
    /** English has three, and uses NEUTER for a person whose gender is not given. */
    enum Gender {
        MALE,
        FEMALE,
        NEUTER
    }

    /** Which articles it takes. */
    enum Article {
        /** "the lamp", "a lamp". */
        EITHER,
        /** There is only one: "the cook". */
        DEFINITE,
        /** "the milk", "some milk". */
        UNCOUNTED,
        /** "Olaf", "someone". */
        NONE,
        /** The reader. */
        YOU
    }

    private static final Pattern HEAD = Pattern.compile("(.+?)((?: (?:of|with|in|the|de|con) .*)?)");
    private static final Pattern PLURAL = Pattern.compile(".*[^siu']s");
    private static final Pattern HAS_ARTICLE = Pattern.compile("(?i)(the|a|an|some|your) .*");
    private static final Pattern NUMBERED = Pattern.compile("\\S+ \\d+");
    private static final Nouns NOUNS = new Nouns();

    static Mention reader(Phrasebook book) {
        return new Mention(
                book.grammar("you"), Gender.NEUTER, book.grammar("you-agrees").equals("plural"), Article.YOU, 1);
    }

    static Mention stranger(Phrasebook book, boolean isPerson) {
        return new Mention(book.grammar(isPerson ? "someone" : "something"), Gender.NEUTER, false, Article.NONE, 1);
    }

    static Mention of(Phrasebook book, Entity thing, boolean isPerson) {
        String translated = book.translation(thing, "display-name");
        String name = translated == null ? GivenNames.of(thing, isPerson) : translated;
        // "Room 101" is as good as a name.
        boolean proper = thing.stated("is-proper") == null
                ? (!name.isEmpty() && Character.isUpperCase(name.codePointAt(0)))
                        || NUMBERED.matcher(name).matches()
                : thing.is("is-proper");
        Article article = proper
                ? Article.NONE
                : thing.is("is-uncounted") || !NOUNS.isCounted(headOf(Names.of(thing)))
                        ? Article.UNCOUNTED
                        : (isPerson && !Names.isOneOfMany(thing)) || Surroundings.isRoom(thing)
                                ? Article.DEFINITE
                                : Article.EITHER;
        // A name that begins with its article gives its gender and number by that.
        String[] halves = name.split(" ", 2);
        int form = halves.length < 2
                ? -1
                : List.of(book.grammar("the").split("\\|", -1)).indexOf(halves[0].toLowerCase(Locale.ROOT));
        if (form >= 0 && !book.language().equals(Phrasebook.ENGLISH)) {
            return new Mention(halves[1], form % 2 == 0 ? Gender.MALE : Gender.FEMALE, form >= 2, article, 1);
        }
        boolean plural = thing.stated("is-plural") == null
                ? !proper && PLURAL.matcher(headOf(name)).matches()
                : thing.is("is-plural");
        Gender gender = thing.is("is-female") ? Gender.FEMALE : thing.is("is-male") ? Gender.MALE : Gender.NEUTER;
        boolean ownArticle = HAS_ARTICLE.matcher(name).matches();
        return new Mention(name, gender, plural, ownArticle ? Article.NONE : article, 1);
    }

    private static String headOf(String name) {
        if (name.indexOf(' ') < 0) {
            return name;
        }
        Matcher parts = HEAD.matcher(name);
        String head = parts.matches() ? parts.group(1) : name;
        return head.substring(head.lastIndexOf(' ') + 1);
    }

    /** So many of it. */
    Mention times(int number, Phrasebook book, Entity example) {
        if (number == 1) {
            return this;
        }
        Matcher parts = HEAD.matcher(name);
        String given = book.translation(example, "plural");
        String many;
        if (given != null || !Names.text(example, "plural").isEmpty()) {
            many = given != null ? given : Names.text(example, "plural").replace('-', ' ');
        } else if (plural || !parts.matches()) {
            many = name;
        } else if (book.language().equals(Phrasebook.ENGLISH)) {
            many = NOUNS.plural(parts.group(1).replace(' ', '-')).replace('-', ' ') + parts.group(2);
        } else {
            many = parts.group(1).replaceAll("(?<=[aeiouáéó])(?= |$)", "s").replaceAll("(?<=[^s ])(?= |$)", "es")
                    + parts.group(2);
        }
        return new Mention(many, gender, true, article, number);
    }

    /** Picks from one|several, or from masculine|feminine|masculine plural|feminine plural. */
    String agreeing(List<String> forms) {
        int form = forms.size() == 2 ? (plural ? 1 : 0) : (plural ? 2 : 0) + (gender == Gender.FEMALE ? 1 : 0);
        return forms.get(Math.min(form, forms.size() - 1));
    }

    /** In a slot's manner: the, a, name, he, him or his. */
    String say(String manner, Phrasebook book, boolean isPerson) {
        if (manner.equals("he") || manner.equals("him") || manner.equals("his")) {
            List<String> forms = formsOf(manner, book);
            int form = article == Article.YOU ? 5 : plural || gender != Gender.NEUTER ? -1 : isPerson ? 2 : 4;
            return form < 0
                    ? agreeing(forms.subList(0, Math.min(4, forms.size())))
                    : forms.get(Math.min(form, forms.size() - 1));
        }
        if (count > 1) {
            List<String> numbers = formsOf("numbers", book);
            return (count - 2 < numbers.size() ? numbers.get(count - 2) : String.valueOf(count)) + " " + name;
        }
        if (article == Article.NONE || article == Article.YOU || !(manner.equals("the") || manner.equals("a"))) {
            return name;
        }
        String key = manner.equals("the") || article == Article.DEFINITE
                ? "the"
                : article == Article.UNCOUNTED ? "some" : "a";
        String word = agreeing(formsOf(key, book));
        boolean beforeVowel = word.equals("a") && name.matches("(?i)(?!uni|use|eu|one\\b)([aeiou]|hour|honest|heir).*");
        return ((beforeVowel ? "an" : word) + " " + name).strip();
    }

    private static List<String> formsOf(String key, Phrasebook book) {
        return List.of(book.grammar(key).split("\\|", -1));
    }
}
