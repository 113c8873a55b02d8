package dev.motive.server;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class SocietyPageTest extends PageFixture {
    private Tab after(int ticks, String world, String followed) {
        serve(world).steps(ticks);
        Tab tab = tab();
        tab.expectTick(ticks);
        tab.say("follow " + followed);
        assertThat(tab.find(".portrait h2")).hasText(followed);
        return tab;
    }

    @Test
    void theFarmShowsLoyaltiesTheirRollsAndTheirPast() {
        Tab tab = after(30, "farm", "cow-3");
        assertThat(tab.find(".loyalties")).containsText(Pattern.compile("farmer go to barn \\d+%"));
        assertThat(tab.labelled("Rolls")).containsText(Pattern.compile("0\\.\\d\\d [<≥] 0\\.\\d\\d"));
        assertThat(tab.labelled("Teams").locator("canvas")).isVisible();
        tab.say("recruit cow-3");
        assertThat(tab.find(".loyalties")).containsText(Pattern.compile("player\\s+50%"));
        tab.say("follow farmer");
        assertThat(tab.labelled("Followers")).containsText("cow-3");
    }

    @Test
    void theVillageShowsARumoursPathAndItsEnd() {
        Tab tab = after(26, "village", "hunter-1");
        assertThat(tab.labelled("Rumours")).containsText("some wolf is at cell-21-6");
        assertThat(tab.find(".path .me").first()).containsText("hunter-1 knows it is false");
        assertThat(tab.find(".path")).containsText("believes it");
        assertThat(tab.labelled("Trust")).containsText("boy -0.3");
    }
}
