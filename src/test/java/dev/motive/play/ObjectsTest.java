package dev.motive.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ObjectsTest {
    private static final String BAGS = """
            the sack and the purse are containers. the sack and the purse are lidless. the sack and the purse lie in the den
            the purse holds up to 3. the brick weighs 4. the brick and the pin lie in the den
            """;

    @Test
    void aContainerNeverEndsUpInsideItself() {
        Player player = Player.in(BAGS);
        assertThat(player.type("put purse in sack").ok()).isTrue();
        assertThat(player.reply("put sack in purse")).contains("itself");
        assertThat(player.reply("put sack in sack")).contains("itself");
    }

    @Test
    void aLampSwitchesOnAndOffOnceEachWay() {
        Player player = Player.in("the lamp lies in the den. the lamp gives light");
        assertThat(player.type("switch off lamp").ok()).isFalse();
        assertThat(player.reply("turn lamp on")).isEqualTo("you light the lamp.");
        assertThat(player.reply("light lamp")).isEqualTo("the lamp is lit already.");
        assertThat(player.reply("switch off lamp")).isEqualTo("you put out the lamp.");
    }

    @Test
    void weightIncludesContents() {
        Player player = Player.in(BAGS + "the player holds up to 4");
        assertThat(player.reply("put brick in purse")).isEqualTo("the purse has no room for the brick.");
        assertThat(player.reply("put brick in sack", "take sack")).isEqualTo("the sack is more than you can carry.");
        assertThat(player.type("take brick").ok()).isTrue();
    }

    @Test
    void whatStandsOnAThingGoesWithIt() {
        Player player = Player.in("the tray is a supporter. the tray and the cup lie in the den");
        assertThat(player.reply("put cup on tray", "take tray", "north", "drop tray", "look"))
                .contains("on the tray you see a cup.");
        assertThat(player.reply("put tray on cup")).contains("itself");
        assertThat(player.reply("take cup", "look")).doesNotContain("cup");
    }

    @Test
    void capacityHoldsForEveryHolderOutwardAndForASupporter() {
        Player player = Player.in("""
                the sack and the pouch are containers. containers are open. the tray is a supporter
                the sack, the tray and the brick lie in the den. the pouch lies in the sack
                the sack holds up to 4. the tray holds up to 3. the brick weighs 4
                """);
        assertThat(player.reply("put the brick in the pouch")).isEqualTo("the sack has no room for the brick.");
        assertThat(player.reply("put the brick on the tray")).isEqualTo("the tray has no room for the brick.");
    }

    @Test
    void droppingAllLeavesATrayLaden() {
        Player player = Player.in("the tray is a supporter. the tray and the cup lie in the player");
        assertThat(player.reply("put the cup on the tray", "drop all")).isEqualTo("you drop the tray.");
    }

    @Test
    void whatIsPutOnIsPickedUpIfItCanBe() {
        Player player = Player.in("hat and wig are wearable. the hat lies in the den. the wig is fixed in the den");
        assertThat(player.type("wear hat").carrying()).containsExactly("hat");
        assertThat(player.reply("wear wig")).isEqualTo("the wig is fixed in place.");
    }

    @Test
    void aLampGivesLightUnlessItIsSaidNotTo() {
        assertThat(Player.in("the lamp lies in the den").reply("light lamp")).isEqualTo("you light the lamp.");
        assertThat(Player.in("the lamp lies in the den. the lamp has gives-light false")
                        .type("light lamp")
                        .ok())
                .isFalse();
    }

    @Test
    void anObjectiveThatIsShutAwayIsNotWonByCarryingItsBox() {
        Player player = Player.in("the tin lies in the den. the gem is hidden in the tin. the gem is the objective");
        assertThat(player.type("take tin").won()).isFalse();
        assertThat(player.type("open tin").won()).isTrue();
    }

    @Test
    void whatIsSoughtIsFoundInAnotherRoom() {
        Player player = Player.in("the dog is npc. the dog is in the den. the well is fixed in the yard", """
                rule "drink" @rung(thirst) @rank(440) when $me : Mind( id == "dog" ) then $me.seek("well"); end
                """);
        assertThat(player.reply("wait")).contains("the dog goes north");
    }

    @Test
    void aDoorIsOneThingSeenFromBothSides() {
        Player player = Player.in(
                "the gate joins the den and the yard. the gate unlocks with the key. the key lies in the player");
        assertThat(player.reply("north")).isEqualTo("the gate is closed.");
        assertThat(player.type("open gate", "go through the gate", "close gate", "lock gate")
                        .ok())
                .isTrue();
        assertThat(player.reply("south")).isEqualTo("the gate is locked.");
    }

    @Test
    void glassShowsWhatCannotBeReached() {
        Player player = Player.in(
                "the jar is a container. the jar is transparent. the jar lies in the den. the moth lies in the jar");
        Exchange refused = player.type("take moth");
        assertThat(refused.visible()).contains("moth");
        assertThat(refused.text()).isEqualTo("the jar is closed.");
    }

    @Test
    void searchingFindsWhatIsHiddenWhereThereIsNoLid() {
        Player player =
                Player.in("the rug is fixed in the den. the rug is not container. the pin is hidden in the rug");
        assertThat(player.type("look").visible()).containsExactly("rug");
        assertThat(player.reply("look under the rug")).isEqualTo("you find a pin in the rug.");
        assertThat(player.type("take pin").ok()).isTrue();
    }

    @Test
    void aLampInAShutBoxLightsNothing() {
        Player player = Player.in("""
                the den is dark. the statue is fixed in the den. the lamp gives light
                the box is a container. the box is open. the box and the lamp lie in the player
                """);
        assertThat(player.type("look").visible()).isEmpty();
        assertThat(player.type("switch on lamp").visible()).containsExactly("statue");
        assertThat(player.type("put lamp in box", "close box").visible()).isEmpty();
    }

    @Test
    void aBallRollsUntilSomethingStopsIt() {
        Player player = Player.shipped("curiosity-shop");
        player.type("take ball", "drop ball");
        assertThat(player.thing("rubber-ball").placedIn()).isEqualTo("odd-stair");

        player = Player.shipped("curiosity-shop");
        player.type("east. take sandbag. west. take ball. down. drop sandbag. up. drop ball");
        assertThat(player.thing("rubber-ball").placedIn()).isEqualTo("cellar");
    }

    @Test
    void aBallRollsDownMoreRoomsThanAChainOfEventsCould() {
        String stairs = IntStream.range(0, 200)
                .mapToObj(step -> "step-%d leads down to step-%d\n".formatted(step, step + 1))
                .collect(Collectors.joining());
        Player player =
                Player.in(stairs + "the den leads down to step-0. the ball is round. the ball lies in the player");
        player.type("drop ball");
        assertThat(player.thing("ball").placedIn()).isEqualTo("step-200");
    }

    @Test
    void aTimetableRepeatsAndItsKeeperOpensDoors() {
        Player player = Player.in("""
                the gate joins the den and the yard. the world has day-length 6
                ann is a person. ann is in the yard. ann goes to the den on turn 1. ann goes to the yard on turn 4
                """);
        assertThat(player.reply("wait")).contains("the gate swings open.");
        assertThat(player.reply("wait")).contains("Ann walks in.");
        assertThat(player.reply("wait", "wait")).contains("Ann goes north.");
        assertThat(player.reply("wait", "wait", "wait")).contains("Ann walks in.");
    }

    @Test
    void anAnswerIsWhatIsBelievedEvenWhenThatIsOutOfDate() {
        Player player =
                Player.in("ann is a person. ann is in the yard. the key lies in the den. ann knows where the key is");
        assertThat(player.reply("take key", "north", "ask ann about the key")).contains("the key is in the den");
        assertThat(player.reply("drop key", "ask ann about the key")).contains("in this very room");
        assertThat(player.reply("ask ann about the moon")).contains("I know nothing");
    }

    @Test
    void theSharedLadderWorksInRooms() {
        Player player = Player.in("""
                the den leads up to the attic. the attic leads down to the den. the den leads west to the attic
                cats chase mice. cats eat mice. mice eat cheese
                tom is a cat. tom is in the attic. tom is not roaming. jerry is a mouse. jerry is in the attic
                """);
        assertThat(player.reply("wait")).contains("jerry walks in.");
        assertThat(player.history.now().frame().agent("jerry").rung()).isEqualTo("evade");
        assertThat(player.history.now().frame().agent("tom").rung()).isEqualTo("chase");
    }

    @Test
    void aChestHidesThePlayerFromAHunterOnlyWhileItIsShut() {
        String world = """
                the chest is a container. the chest is enterable. the chest is open. the chest is fixed in the den
                wolves eat adventurers. grey is a wolf. grey is in the yard. grey is not roaming
                grey goes to the den on turn 3
                """;

        assertThat(Player.in(world).reply("enter chest. wait 4 turns")).contains("catches you", "you have died");
        assertThat(Player.in(world).reply("enter chest. close chest. wait 4 turns"))
                .doesNotContain("died");
    }

    @Test
    void whatIsThrownAtSomethingDropsBesideItAndNothingIsThrownThroughALid() {
        Player player = Player.in("""
                the booth is a container. the booth is enterable. the booth is transparent. the booth is open
                the booth and the gong are fixed in the den. the pin and the peg lie in the player
                """);

        assertThat(player.type("throw the pin at the gong").visible()).contains("pin");
        assertThat(player.reply("enter booth. close booth", "throw the peg north"))
                .isEqualTo("the booth is closed.");
        assertThat(player.reply("throw the peg at the gong")).isEqualTo("the booth is closed.");
    }

    @Test
    void onlyTheKeyThatFitsIsOfferedHoweverMuchIsCarried() {
        Player player = Player.in("""
                the safe stands locked in the den. the safe is a container. the safe unlocks with the peg
                the awl, the peg and the pin lie in the player
                """);

        assertThat(player.type("look").actions())
                .filteredOn(offer -> offer.contains("lock"))
                .containsExactly("unlock safe with peg");
    }

    @Test
    void eachLockIsOfferedItsOwnKeyWhileBothAreInSight() {
        Player player = Player.in("""
                the safe and the chest are containers. the safe stands locked in the den. the chest stands locked in the den
                the safe unlocks with the peg. the chest unlocks with the pin
                the purse is a container. the purse is open. the purse and the peg lie in the player. the pin lies in the purse
                """);

        assertThat(player.type("take pin").actions())
                .filteredOn(offer -> offer.contains("lock"))
                .containsExactly("unlock safe with peg", "unlock chest with pin");
        assertThat(player.type("north").actions()).noneMatch(offer -> offer.contains("lock"));
        assertThat(player.type("south", "put pin in purse").actions()).contains("examine pin");
        assertThat(player.type("close purse", "unlock chest with pin").ok()).isFalse();
    }
}
