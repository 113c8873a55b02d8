package dev.motive.language;

import static org.assertj.core.api.Assertions.assertThat;

import dev.motive.api.Motive;
import dev.motive.input.Shipped;
import dev.motive.testing.Play;
import org.junit.jupiter.api.Test;

class OrdersTest {
    private static Play thief() {
        Play play = Play.of(
                Motive.world("guard-post")
                        .withSentences("a guard sees 0 cells. a thief has footfall 0")
                        .rules(Shipped.path(Orders.RULES))
                        .load(),
                0);
        play.say("take over the thief");
        return play;
    }

    @Test
    void aPlayedCharacterDoesOnlyWhatItIsTold() {
        Play play = thief().ticks(2);
        assertThat(play.agent("thief-1").at()).isEqualTo("cell-2-14");
        play.say("steer the thief north");
        assertThat(play.ticks(3).agent("thief-1").at()).isEqualTo("cell-2-13");
        play.say("steer the thief west");
        assertThat(play.tick().agent("thief-1").goal()).isEqualTo("waiting for orders");
        play.say("send the thief to cell-4-9");
        assertThat(play.ticks(9).agent("thief-1").at()).isEqualTo("cell-4-9");
        play.say("release the thief");
        assertThat(play.tick().agent("thief-1").rung()).isNotEqualTo("obey");
    }

    @Test
    void theThiefCanBePlayedToTheEnd() {
        Play play = thief();
        play.say("remove guard-1. remove guard-2. order the thief to throw at cell-9-9");
        assertThat(play.tick().now().events()).anyMatch(event -> "cell-9-9".equals(event.at()));
        play.say("order the thief to steal");
        assertThat(play.ticks(35).events("steal")).hasSize(1);
        play.say("order the thief to leave");
        assertThat(play.ticks(25).events("leave")).hasSize(1);
    }

    @Test
    void anOrderThatCannotBeObeyedSaysWhatWould() {
        Play play = thief();
        assertThat(play.say("steer guard-1 north")).contains("take over guard-1");
        assertThat(play.say("steer the thief up")).contains("north, east, south or west");
        assertThat(play.say("order the thief to fly")).contains("throw, steal, leave");
        assertThat(play.say("order the thief to throw")).contains("a place is missing");
        assertThat(play.say("take over the chest")).contains("not a character");
        assertThat(Play.shipped("town-square", "").say("take over the fox")).contains(Orders.RULES);
    }
}
