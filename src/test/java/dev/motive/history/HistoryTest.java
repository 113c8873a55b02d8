package dev.motive.history;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.motive.api.Frame;
import dev.motive.api.History;
import dev.motive.api.Motive;
import dev.motive.api.Setting;
import dev.motive.input.BadInput;
import dev.motive.input.TextFile;
import dev.motive.mind.RuleFailure;
import dev.motive.testing.Play;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HistoryTest {
    private static final String YARD = Play.FIELD + Play.at("fox-1 1 1", "goblin-1 12 12", "crumb-1 12 11");

    private static String rest(String goal, String body) {
        return "rule \"rest\" @rung(rest) @rank(999) when $me : Mind( isA(\"fox\") ) then\n" + body
                + " $me.stay().goal(\"" + goal + "\"); end";
    }

    private static History.Edit edit(History history, String name, String text) {
        return history.edit(history.now().setting().edited(List.of(new TextFile(name, text))));
    }

    private static History yard() {
        return Play.load(YARD, "").history(0, 1);
    }

    private static void run(History history, int ticks) {
        IntStream.range(0, ticks).forEach(any -> history.step());
    }

    @Test
    void everyTickComesBackAsItWasThroughChatEditsAndAFile(@TempDir Path folder) {
        History history = Play.load("include guard-post", "").history(5, 1);
        List<Frame> frames = new ArrayList<>(List.of(history.now().frame()));
        Path file = folder.resolve("a run?#%é.motive");
        history.record(file, false);
        for (int tick = 1; tick <= 450; tick++) {
            if (tick % 67 == 0 || tick == 201) {
                history.say("add a thief");
                history.say("@guard-2 the thief is at cell-3-3");
                history.say("no such line");
            }
            if (tick == 201) {
                edit(history, "idle.drl", "rule \"walk the route\" when eval(false) then end");
            } else if (tick == 300) {
                edit(history, "text-1.world", "include guard-post\nguard-1 sees 2 cells");
            }
            history.step();
            frames.add(history.now().frame());
        }
        history.close();

        History opened = Motive.world(file.toString()).trust().history(0, 1);
        assertThat(opened.inputs()).isEqualTo(history.inputs());
        for (int tick : new int[] {0, 1, 67, 199, 200, 201, 202, 299, 300, 301, 402, 450}) {
            assertThat(history.at(tick).frame()).isEqualTo(frames.get(tick));
            assertThat(opened.at(tick).frame()).isEqualTo(frames.get(tick));
            var before = opened.before(Math.max(1, tick));
            before.step();
            assertThat(before.frame()).isEqualTo(frames.get(Math.max(1, tick)));
        }
    }

    @Test
    void aBranchLeavesTheRunThatItCameFrom() {
        History history = yard();
        run(history, 4);
        history.say("remove the fox");
        run(history, 4);
        History branch = history.branch(4);
        run(branch, 4);

        assertThat(branch.inputs()).isEmpty();
        assertThat(branch.at(8).frame().agents()).hasSize(2);
        assertThat(history.at(8).frame().agents()).hasSize(1);
        assertThatThrownBy(() -> history.at(9)).hasMessageContaining("It goes from 0 to 8");
    }

    @Test
    void undoingTakesBackOneInputAndTheRecordingFollows(@TempDir Path folder) {
        Path file = folder.resolve("undo.motive");
        History history = yard();
        run(history, 3);
        history.say("add a fox");
        edit(history, "rest.drl", rest("resting", ""));
        run(history, 300);
        history.record(file, false);
        history.undo(history.inputs().get(1));
        run(history, 250);
        history.close();

        History opened = Motive.world(file.toString()).history(0, 1);
        assertThat(opened.inputs()).containsExactly(new Input(4, 0, Input.SAY, "add a fox", 0));
        assertThat(opened.now().frame()).isEqualTo(history.now().frame());
        assertThat(opened.at(4).frame().agent("fox-2").rung()).isNotEqualTo("rest");
    }

    @Test
    void aBrokenEditChangesNothing() {
        History history = yard();
        edit(history, "rest.drl", rest("resting", ""));
        assertThatThrownBy(() -> edit(history, "rest.drl", "\nrule \"rest\" when Mind( then end"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("rest.drl:2");
        assertThatThrownBy(() -> edit(history, "rest.drl", rest("", "int none = 0; none = 1 / none;")))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("rest.drl:2", "fox-1");
        history.step();

        assertThat(history.inputs()).hasSize(1);
        assertThat(history.now().frame().agent("fox-1").goal()).isEqualTo("resting");
    }

    @Test
    void anEditThatBreaksLaterGivesWayToTheLastGoodRules() {
        History history = yard();
        assertThat(yard().fallBack()).isEmpty();
        edit(history, "rest.drl", rest("resting", ""));
        edit(history, "rest.drl", rest("dozing", "int left = 1 / (3 - $me.tick());"));
        assertThatThrownBy(() -> run(history, 3)).isInstanceOf(RuleFailure.class);
        assertThat(history.fallBack()).contains(List.of("rest.drl"));
        history.step();

        assertThat(history.at(2).frame().agent("fox-1").goal()).isEqualTo("dozing");
        assertThat(history.at(3).frame().agent("fox-1").goal()).isEqualTo("resting");
    }

    @Test
    void anEditToTheWorldThatBreaksARuleLaterIsWhatGoesBack() {
        History history = yard();
        edit(history, "rest.drl", rest("", "int left = 1 / ((int) $me.number(\"fuse\") - $me.tick());"));
        edit(history, "text-1.world", YARD + "a fox has fuse 3");
        assertThatThrownBy(() -> run(history, 3)).isInstanceOf(RuleFailure.class);
        assertThat(history.fallBack()).contains(List.of("text-1.world"));
        history.step();
        assertThat(history.now().frame().agent("fox-1").rung()).isEqualTo("rest");
    }

    @Test
    void anEditToTheWorldChangesWhatWasEditedAndNoMore() {
        History history = yard();
        run(history, 2);
        Frame before = history.now().frame();
        assertThat(before.things()).as("the crumb is eaten").isEmpty();

        edit(history, "text-1.world", YARD + "crumb-1 weighs 2. a fox sees 1 cell" + Play.at("crumb-2 5 5"));
        assertThat(history.now().frame().agents()).isEqualTo(before.agents());
        assertThat(history.now().frame().things()).extracting(Frame.Thing::id).containsExactly("crumb-2");
        assertThat(history.now().holds(history.now().proposition("fox-1 sees 1 cell")))
                .isTrue();

        edit(history, "text-1.world", Play.FIELD + Play.at("fox-1 3 3", "crumb-1 6 6"));
        Frame after = history.now().frame();
        assertThat(after.agents()).extracting(Frame.Agent::at).containsExactly("cell-3-3");
        assertThat(after.things()).extracting(Frame.Thing::id).containsExactly("crumb-1");
        assertThat(history.now().holds(history.now().proposition("fox-1 sees 4 cells")))
                .isTrue();
    }

    @Test
    void aWallCanBeDrawnButNotOverAnyone() {
        String lane = "foxes are npc\nfox-1 is a fox. fox-1 is at cell-1-1\nboard\n%s\nend";
        History history = Play.load(lane.formatted("..."), "").history(0, 1);
        history.say("move the fox to cell-3-1");
        assertThatThrownBy(() -> edit(history, "text-1.world", lane.formatted("..#")))
                .hasMessageContaining("would stand on fox-1");
        assertThatThrownBy(() -> edit(history, "text-1.world", lane.formatted("..")))
                .hasMessageContaining("cannot shrink");
        edit(history, "text-1.world", lane.formatted(".#."));
        run(history, 20);
        assertThat(history.at(20).frame().agent("fox-1").at()).isEqualTo("cell-3-1");
    }

    @Test
    void anEditToAnIncludedFileOrToThePacksTakesEffect() {
        History history = Play.load("include town-square", "").history(0, 1);
        TextFile part = history.editionAt(0).files().stream()
                .filter(file -> file.name().endsWith("foxes-and-goblins.world"))
                .findFirst()
                .orElseThrow();
        assertThat(edit(history, part.name(), part.text().replace("sees 4", "sees 9"))
                        .files())
                .containsExactly(part.name());
        assertThat(history.now().holds(history.now().proposition("the fox sees 9 cells")))
                .isTrue();

        edit(history, "text-1.world", "include town-square\nthe world uses the rules board and cowardice");
        assertThat(history.editionAt(1).ruleFiles())
                .anyMatch(file -> file.name().endsWith("cowardice.drl"));
    }

    @Test
    void oldRulesAreNotKeptCompiled() {
        History history = Motive.sentences(
                        Play.board(2, 2) + "the world uses the rules traits. foxes are npc" + Play.at("fox-1 1 1"))
                .history(0, 1);
        List<WeakReference<Object>> rulebooks = new ArrayList<>();
        for (int nth = 0; nth < 12; nth++) {
            edit(history, "rest.drl", rest("resting " + nth, ""));
            history.step();
            rulebooks.add(new WeakReference<>(history.now().stage().rulebook()));
        }
        System.gc();
        assertThat(rulebooks.subList(0, 6)).map(WeakReference::get).allMatch(Objects::isNull);
        Setting first = history.at(1).setting();
        assertThat(first.edition().ruleFiles()).anyMatch(file -> file.text().contains("resting 0"));
    }
}
