package dev.motive.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.motive.api.Simulation;
import dev.motive.input.BadInput;
import dev.motive.testing.Play;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PropositionTest {
    /** In one tick fox-1 steps east after goblin-1, which flees; goblin-2 eats crumb-1; and goblin-3 starves. */
    private static Simulation afterOneTick() {
        Simulation field = Play.load(
                        Play.FIELD
                                + Play.at(
                                        "fox-1 1 1", "goblin-1 4 1", "goblin-2 10 10", "crumb-1 11 10", "goblin-3 1 12")
                                + """
                                fox-1 weighs 20. fox-1 has courage 3. fox-1 is bold. the world has darkness 2
                                goblin-3 weighs 1. goblin-3 loses 1 a tick. a wolf arrives every 50 ticks
                                the head chef is a cook. the head chef is at cell-7-7. the ladle is in the head chef
                                """,
                        "")
                .start(0, 1);
        field.step();
        return field;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            fox-1 is at cell-2-1                          | fox-1 is at cell-1-1
            The Fox is at Cell-2-1.                       | the fox is not at cell-2-1
            a goblin is at cell-11-10                     | every goblin is at cell-11-10
            no goblin is at cell-2-1                      | no fox is at cell-2-1
            nobody is at cell-3-3                         | nobody is at cell-2-1
            the head chef is at cell-7-7                  | the head chef is gone
            the ladle is in a cook                        | the ladle is in fox-1
            the head chef has the ladle                   | fox-1 carries the ladle
            fox-1 holds nothing                           | the head chef has nothing
            there are 2 goblins                           | there are three goblins
            there are at most 2 goblins                   | there are fewer than 2 goblins
            there are no crumbs                           | there is no fox
            there is 1 goblin at cell-11-10               | there are at least 2 goblins at cell-11-10
            there are no wolves                           | there is a wolf
            there are not 3 goblins                       | there is food
            goblin-3 is gone                              | goblin-3 is alive
            every goblin is alive                         | every goblin is gone
            fox-1 weighs 20                               | fox-1 weighs more than 20
            fox-1 weighs between 19.5 and 21              | fox-1 weighs 21 or more
            the courage of fox-1 is at least 3            | fox-1 has courage over 3
            the world has darkness < 3                    | the world has darkness 3
            fox-1 has courage                             | fox-1 has no courage
            fox-1 is bold                                 | goblin-1 is bold
            goblin-1 is not bold                          | fox-1 is not bold
            fox-1 sees 4 cells                            | a goblin sees at least 4 cells
            fox-1 eats goblins                            | fox-1 eats goblins and crumbs
            fox-1 is a fox                                | fox-1 is a goblin
            fox-1 is within 3 cells of a goblin           | fox-1 is within 3 cells of every goblin
            fox-1 is more than 5 cells from goblin-2      | fox-1 is next to a goblin
            fox-1 chooses chase                           | fox-1 chooses wander
            fox-1 chooses "chase the nearest quarry"      | fox-1 does not choose chase
            fox-1 chases goblin-1                         | fox-1 chases goblin-2
            a goblin is evading the fox                   | every goblin evades
            goblin-2 targets a crumb                      | goblin-2 targets the fox
            goblin-3 wanders                              | 2 goblins wander
            fox-1 feels angry                             | goblin-1 feels angry
            fox-1 heads east                              | fox-1 heads south
            fox-1 sees goblin-1                           | fox-1 sees 2 goblins
            goblin-1 believes in a threat                 | goblin-2 believes in a threat
            goblin-3 believes nothing                     | fox-1 believes nothing
            fox-1 believes that goblin-1 is at cell-4-1   | fox-1 believes a goblin is at cell-5-1
            fox-1 does not believe goblin-2 is at cell-4-1 | fox-1 remembers a goblin
            goblin-2 eats a crumb                         | fox-1 eats a goblin
            goblin-2 signals eat on crumb-1               | goblin-1 signals eat
            a goblin starves                              | nobody starves
            eat happens                                   | no eat happens
            """)
    void tellsATrueSentenceFromAFalseOne(String truth, String falsehood) {
        Simulation field = afterOneTick();
        assertThat(field.holds(field.proposition(truth))).as(truth).isTrue();
        assertThat(field.holds(field.proposition(falsehood))).as(falsehood).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a gobiln is at cell-1-1      | Did you mean goblin?
            a gobiln chooses evade       | Did you mean goblin?
            fox-1 chooses chsae          | Did you mean chase?
            fox-1 wandres                | Did you mean wanders?
            fox-1 has couarge 3          | Did you mean courage?
            fox-1 is blod                | Did you mean is-bold?
            starv happens                | Did you mean starve?
            fox-1 is at cell-40-1        | off the board
            fox-1 feels agnry            | no rule gives the mood
            fox-1 weighs lots            | must be a number
            """)
    void refusesASlipThatWouldBeFalseForEver(String sentence, String advice) {
        assertThatThrownBy(() -> afterOneTick().proposition(sentence))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(advice);
    }

    @Test
    void saysWhatIsSoOfThoseOnWhomTheAnswerTurns() {
        Simulation field = afterOneTick();
        Proposition.Verdict verdict = field.proposition("no goblin evades").check(field.stage(), field.outcome());
        assertThat(verdict.holds()).isFalse();
        assertThat(verdict.witnesses()).containsExactly("goblin-1");
        assertThat(verdict.found()).startsWith("goblin-1 chose evade");
    }
}
