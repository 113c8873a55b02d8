package dev.motive.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.motive.input.Shipped;
import dev.motive.input.TextFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class StoredParsesTest {
    private static void assertComesBackWhole(String text) {
        assertThat(StoredParses.find(text))
                .as(text)
                .usingRecursiveComparison()
                .withStrictTypeChecking()
                .isEqualTo(RuleFile.parse(text, new ArrayList<>()));
    }

    @Test
    void eachShippedFileComesBackAsItWouldBeParsed() {
        StoredParses.keepShipped();
        List<Path> files = Shipped.filesUnder(Shipped.path("rules"), ".drl");
        assertThat(files).isNotEmpty();
        files.forEach(file -> assertComesBackWhole(TextFile.read(file).text()));
    }

    @Test
    void soDoesWhatADesignerMayWriteInOne() {
        String text = """
                import java.util.Optional;
                import static java.lang.Math.abs;
                query near(Thing it, int far) Thing( mass > far / 2 ) from it end
                rule a @rung(a) @rank(1) when $me : Mind( /place[ x > 1 ] ) or $me : Mind( tick > 1 ) then end
                rule b extends a when
                    forall( $b : Belief() from $me.beliefs Belief( this == $b, distance > 1 ) from $me.beliefs )
                    List( size > 1 ) from collect( Belief() from $me.beliefs )
                    accumulate( Belief( $far : distance ) from $me.beliefs; $sum : sum($far); $sum > 2 )
                    Number() from accumulate( Belief() from $me.beliefs, init(int n = 0;), action(n++;), result(n) )
                    not ( exists Thing() from $me.around(1) and eval( true ) )
                    near($me, 2;)
                then end
                """;
        StoredParses.keep(text);
        assertComesBackWhole(text);
    }

    @Test
    void aFileThatHasBeenEditedOrDoesNotParseIsNotFound() {
        StoredParses.keep("rule kept when World() then end");
        StoredParses.keep("rule broken when World( then end");
        assertThat(StoredParses.find("rule kept when World() then end")).isNotNull();
        assertThat(StoredParses.find("rule kept when World( tick > 1 ) then end"))
                .isNull();
        assertThat(StoredParses.find("rule broken when World( then end")).isNull();
    }
}
