package dev.motive.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.motive.api.Motive;
import dev.motive.cli.Command;
import dev.motive.input.Problems;
import dev.motive.input.Shipped;
import dev.motive.input.TextFile;
import dev.motive.language.prose.PhraseFile;
import dev.motive.language.prose.Phrasebook;
import dev.motive.language.prose.RichText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PhrasesTest {
    @TempDir
    Path folder;

    @Test
    void everyShippedPhraseAndAllOfTheAviaryIsInSpanish() {
        assertThat(Command.run("check", "aviary", "--language", "es").out()).isEqualTo("aviary: no problems\n");
    }

    @Test
    void everyReasonThatAShippedVerbRefusesWithHasAPhrase() {
        Phrasebook english = new Phrasebook(Player.in("").history.now().stage().state(), "en");
        List<String> reasons = Shipped.filesUnder(Shipped.path("rules/actions"), ".drl").stream()
                .flatMap(file -> Pattern.compile("refuse\\(\"([^\"]+)\"|[?:] \"([a-z' ]+ [a-z' ]+)\"")
                        .matcher(TextFile.read(file).text())
                        .results())
                .map(found -> found.group(found.group(1) != null ? 1 : 2))
                .filter(reason -> !reason.equals("the way is blocked"))
                .toList();
        assertThat(reasons)
                .hasSizeGreaterThan(30)
                .allSatisfy(reason ->
                        assertThat(english.find("refuse/" + reason)).as(reason).isNotNull());
    }

    @Test
    void spanishHasItsArticlesAndContractions() {
        Player player = Player.shipped("aviary");
        player.game.speak("Español");
        assertThat(player.reply("west")).startsWith("vas al oeste.\nllegas al pasillo.");
        assertThat(player.reply("i")).isEqualTo("llevas unos tapones y una espada.");
        assertThat(player.reply("open sword")).isEqualTo("la espada no se abre.");
    }

    @Test
    void aMissingPhraseFallsBackToEnglishAndIsListed() throws IOException {
        Path world = Files.writeString(folder.resolve("den.world"), Player.HOUSE + "include \"den.phrases\"");
        Files.writeString(folder.resolve("den.phrases"), "[fr]\nwait = le temps passe.\n");
        Player player = new Player(Motive.world(world.toString())
                .reusing(Player.load(Player.HOUSE, ""))
                .load());
        assertThat(player.reply("language fr", "wait")).isEqualTo("le temps passe.");
        assertThat(player.reply("south")).isEqualTo("you can't go that way.");
        assertThat(Command.run("check", world).out())
                .contains("no fr phrase for refuse/no way", "no fr phrase for den/name")
                .doesNotContain("for wait,");
    }

    @Test
    void aBadPhraseFileIsReportedByLine() {
        Problems problems = new Problems();
        PhraseFile.read(
                new TextFile(
                        "bad.phrases",
                        "take = {the target\nno equals\n\ndrop = {teh target}\ndrop = x\nwait = {a|b|c}"),
                problems);
        assertThat(problems.all())
                .extracting(problem -> problem.origin().line())
                .containsExactly(1, 2, 4, 5, 6);
    }

    @Test
    void englishHasItsArticlesPluralsAndPronouns() {
        Player player = Player.in("""
                the egg, the milk, the scissors and the hourglass lie in the den
                knife-1 and knife-2 are knives. knife-1 and knife-2 lie in the den. a knife has plural knives
                eve is a woman. eve is called "Eve". eve is in the den
                """, """
                rule "blink" when World( $eve : named("eve") ) then $eve.attempt("adopt").with("posture", "eyes-shut"); end
                """);
        assertThat(player.reply("look"))
                .contains("an egg, an hourglass, two knives, some milk and some scissors. Eve is here.");
        assertThat(player.reply("wait")).endsWith("Eve shuts her eyes.");
    }

    @Test
    void aGivenNameTakesACapitalAndNoArticle() {
        Player player = Player.in("""
                ann, zog-the-bold and the cook are people. zog-the-bold is proper
                ann, zog-the-bold and the cook are in the den. the rose lies in the den
                """);
        assertThat(player.reply("look")).contains("you see a rose. Ann, the cook and Zog the Bold are here.");
    }

    @Test
    void stylesAreRenderedForTheTerminalOrDropped() {
        RichText reply = Player.shipped("hall").type("look").reply();
        assertThat(reply.plain()).startsWith("you are in the study.");
        assertThat(reply.ansi()).startsWith("you are in \u001b[1mthe study\u001b[0m.");
    }

    @Test
    void aSlotThatNothingFillsIsReported() {
        String world = Player.HOUSE + """
                phrases-en has take "{the actor} grabs {the targte}, {manner}."
                phrases-en has hit "{the actor} aims at {the spot}."
                """;

        assertThat(Player.load(world, "").warnings())
                .singleElement()
                .asString()
                .contains(":4: warning: nothing fills the slot targte", "Did you mean target?");
    }

    @Test
    void aLanguageMayGiveFewerPronounsThanEnglishHas() {
        assertThat(Player.in("phrases-en has grammar/his \"one's\"").reply("shut my eyes"))
                .isEqualTo("you shut one's eyes.");
    }
}
