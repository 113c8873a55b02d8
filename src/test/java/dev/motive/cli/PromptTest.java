package dev.motive.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.jline.utils.AttributedString;
import org.junit.jupiter.api.Test;

class PromptTest {
    @Test
    void linesBreakBetweenWordsAndKeepTheirStyles() {
        AttributedString text = AttributedString.fromAnsi("you are in \u001b[1mthe study\u001b[0m now\n  by a rule");
        AttributedString wrapped = Prompt.wrapped(text, 14);
        assertThat(wrapped).hasToString("you are in the\nstudy now\n  by a rule");
        assertThat(wrapped.styleAt(15)).isEqualTo(text.styleAt(15)).isNotEqualTo(text.styleAt(0));
        assertThat(Prompt.wrapped(text, 0).toString()).isEqualTo(text.toString());
    }
}
