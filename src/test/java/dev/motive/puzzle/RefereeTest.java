package dev.motive.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.motive.api.Simulation;
import dev.motive.language.Reply;
import dev.motive.testing.Play;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RefereeTest {
    /** Each line but the last is followed by a tick. */
    private static Reply lastOf(String world, String lines) {
        Simulation puzzle = Play.load("include " + world, "").start(0, 1);
        String[] each = lines.split(" / ", -1);
        for (int at = 0; at < each.length - 1; at++) {
            assertThat(puzzle.say(each[at]).accepted()).as(each[at]).isTrue();
            puzzle.step();
        }
        return puzzle.say(each[each.length - 1]);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            river        | take the goat                          | ferry goat-1 to bank-west
            river        | Ferry the Goat across the river!       | ferry goat-1 to bank-west
            river        | goat                                   | ferry goat-1 to bank-west
            river        | move goat 1 to the west bank           | ferry goat-1 to bank-west
            river        | take the farmer and the goat west      | ferry goat-1 to bank-west
            river        | goat / go back alone                   | cross alone to bank-east
            river        | goat / east                            | cross alone to bank-east
            river        | goat / take nobody                     | cross alone to bank-east
            river        | goat / alone                           | cross alone to bank-east
            missionaries | row two cannibals                      | row cannibal-1 and cannibal-2 to bank-west
            missionaries | 1 missionary, 1 cannibal               | row cannibal-1 and missionary-1 to bank-west
            missionaries | take cannibal 3 and cannibal 2         | row cannibal-2 and cannibal-3 to bank-west
            missionaries | two cannibals / bring the cannibals back | row cannibal-1 and cannibal-2 to bank-east
            hanoi        | move disc 1 to the right peg           | move disc-1 to right-peg
            hanoi        | left to middle                         | move disc-1 to middle-peg
            hanoi        | left middle / middle left              | move disc-1 to left-peg
            hanoi        | move 1 from left to right / disc 2     | move disc-2 to middle-peg
            """)
    void takesAMoveAsPeopleSayIt(String world, String lines, String move) {
        assertThat(lastOf(world, lines)).isEqualTo(new Reply(true, Referee.CHOSEN + move, null));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            river        | take the fox                   | goat-1 would eat cabbage-1 at bank-east
            river        | take the goat and the fox      | there is room for only 1
            river        | take the gaot                  | Did you mean goat?
            river        | goat / take the fox            | fox-1 is at bank-east and farmer-1 is at bank-west
            river        | take the goat to bank-east     | no such move is on offer
            river        | don't take the goat            | not a sentence
            missionaries | row two missionaries           | outnumber missionaries at bank-east, by 3 to 1
            missionaries | row the boat                   | it takes at least 1
            hanoi        | move disc 1                    | which: move disc-1 to middle-peg or move disc-1 to right-peg?
            hanoi        | move disc 3 to right           | only the top disc of a peg can move
            hanoi        | left right / left right        | disc-2 would rest on disc-1, which is smaller
            """)
    void refusesAMoveWithTheReason(String world, String lines, String reason) {
        Reply reply = lastOf(world, lines);

        assertThat(reply.accepted()).isFalse();
        assertThat(reply.text()).contains(reason);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            river | hint                               | ferry goat-1 to bank-west (7 moves to go)
            river | goat / back / fox / hint           | ferry goat-1 to bank-east (4 moves to go)
            river | foxes eat cabbages / hint          | a second seat
            river | Why not take the fox first?        | a goat eats cabbages  (corpus/worlds/river.world:
            river | why cant i take the fox and goat   | boat seats 1
            river | goat / why not bring the goat back | begins a plan of 8 moves; the shortest has 6
            river | goat / look                        | bank-west: farmer-1, goat-1
            river | moves                              | ferry cabbage-1 to bank-west  (no: fox-1 would eat goat-1
            river | constraints                        | a farmer guards passengers
            river | the goat is at bank-west           | now goat-1 is at bank-west
            river | add a goat at bank-west            | added goat-2 at bank-west
            """)
    void answersQuestionsAndLeavesEditsToChat(String world, String lines, String answer) {
        assertThat(lastOf(world, lines).text()).contains(answer);
    }
}
