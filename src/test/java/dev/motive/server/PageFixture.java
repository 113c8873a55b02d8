package dev.motive.server;

import com.microsoft.playwright.Browser.NewContextOptions;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.extension.RegisterExtension;

/** For tests that look at the viewer in Chromium. */
abstract class PageFixture extends ViewerFixture {
    static final int PHONE_WIDTH = 390;

    @RegisterExtension
    static final Browser BROWSER = new Browser();

    /** Before its server stops, since a page may still be fetching the editor. */
    @AfterEach
    void closeTheWindow() {
        BROWSER.afterEach(null);
    }

    Tab open(String world) {
        start(world);
        return tab();
    }

    Tab tab() {
        return BROWSER.open(served.address());
    }

    /** Without WebGL, which is far quicker where there is no graphics card. */
    Tab flatTab() {
        return BROWSER.open(served.address(), new NewContextOptions().setViewportSize(1280, 720), Browser.NO_WEBGL);
    }

    Tab phoneTab() {
        return BROWSER.open(
                served.address(), new NewContextOptions().setViewportSize(PHONE_WIDTH, 844), Browser.NO_WEBGL);
    }
}
