package dev.motive.server.players;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import dev.motive.server.Browser;
import dev.motive.server.Tab;
import dev.motive.server.Wire;
import java.nio.file.Path;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class PlayerPageTest {
    @RegisterExtension
    static final Browser ONE = new Browser();

    @RegisterExtension
    static final Browser OTHER = new Browser();

    @TempDir
    Path folder;

    private static Tab register(Browser browser, Hosted game, String name, String choice) {
        Tab tab = browser.open(game.links().players());
        answer(tab, "What is your name", name);
        answer(tab, "Choose a password", Mud.PASSWORD);
        assertThat(tab.find("#answer")).hasAttribute("type", "password");
        answer(tab, "once more", Mud.PASSWORD);
        tab.button(choice).click();
        return tab;
    }

    private static void answer(Tab tab, String question, String answer) {
        assertThat(tab.find("label")).containsText(question);
        tab.find("#answer").fill(answer);
        tab.press("Enter");
    }

    /** Types a line, and waits for its reply. */
    private static void play(Tab tab, String line) {
        int replies = tab.find(".reply").count();
        tab.labelled("Command").fill(line);
        tab.labelled("Command").press("Enter");
        assertThat(tab.find(".reply")).hasCount(replies + 1);
    }

    @Test
    void twoBrowsersAndATelnetClientTalkFightAndCrossTheSeeSaw() {
        try (Hosted arena = Hosted.of(
                "include arena\nbrutus is not quarrelsome\na thief has hit-chance 1\na gladiator has hit-chance 0",
                folder)) {
            Tab ann = register(ONE, arena, "Ann", "thief");
            answer(ann, "What do others see", "<img src=x onerror=alert(1)>");
            assertThat(ann.chat()).containsText("you are in the gatehouse");
            Tab bob = register(OTHER, arena, "Bob", "thief");
            answer(bob, "What do others see", "");
            assertThat(ann.chat()).containsText("Bob arrives");
            Mud cal = arena.newcomer("Cal");

            play(ann, "say <b>Hello</b>, both. Follow me!");
            assertThat(bob.chat()).containsText("Ann says \"<b>Hello</b>, both. Follow me!\"");
            cal.await("Ann says \"<b>Hello</b>, both. Follow me!\"");
            cal.type("tell bob she means it");
            assertThat(bob.chat()).containsText("Cal tells you \"she means it\"");
            bob.button("Ann").click();
            bob.button("examine Ann").click();
            assertThat(bob.chat()).containsText("<img src=x onerror=alert(1)>");

            cal.type("take lamp. follow ann");
            ann.button("north").click();
            cal.await("now in the sand");
            cal.type("attack ann");
            assertThat(ann.chat()).containsText("Cal has started to fight you");
            cal.await("Ann has killed you");
            assertThat(ann.chat()).containsText("you have killed Cal");
            assertThat(bob.chat()).containsText("you hear a fight break out from the north");
            assertThat(ann.button("lamp")).isVisible();
            cal.await("you come to yourself");

            play(ann, "south. down. north. east");
            cal.type("down. north. west");
            play(bob, "down. north");
            play(ann, "east. take cup");
            Assertions.assertThat(cal.type("west. take cup. east")).contains("you take the tin cup");
            play(ann, "west. west");
            cal.type("east. south");
            play(ann, "give cup to bob");
            play(bob, "south");
            assertThat(bob.chat()).containsText("you have brought the gold cup across");
            assertThat(ann.chat()).not().containsText("she means it");

            ann.labelled("Command").fill("quit");
            ann.labelled("Command").press("Enter");
            ann.button("Come in again").click();
            answer(ann, "What is your name", "ann");
            answer(ann, "Welcome back", Mud.PASSWORD);
            assertThat(ann.chat()).containsText("you are in the pivot");
        }
    }

    @Test
    void aBoardIsPlayedOnAMapOfWhatIsInSight() {
        String world = """
                goblins are npc. a goblin sees 2 cells. the world has entrance cell-1-1. goblin-1 has speed 0
                board
                  .......
                  .#...G.
                end
                G marks a goblin
                """;
        try (Hosted board = Hosted.of(world, folder)) {
            Tab ann = register(ONE, board, "Ann", "goblin");
            assertThat(ann.button("Ann 1 1")).isVisible();
            ann.button("3 1").click();
            assertThat(ann.button("Ann 3 1")).isVisible();
            assertThat(ann.button("6 2")).isVisible();
            ann.press("ArrowRight");
            assertThat(ann.button("goblin 6 2")).isVisible();
            assertThat(ann.chat()).containsText("you notice a goblin at cell-6-2");

            ann.page().keyboard().type("say hello\n");
            assertThat(ann.chat()).containsText("you say \"hello\"");

            Wire designer = board.designer();
            ann.page().close();
            Assertions.assertThat(
                            designer.await("cast", cast -> !cast.toString().contains("ann"))
                                    .toString())
                    .contains("goblin-1");
            designer.steps(2);
            Assertions.assertThat(designer.section("status").has("halt")).isFalse();
        }
    }
}
