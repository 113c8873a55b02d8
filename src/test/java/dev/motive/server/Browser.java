package dev.motive.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.abort;

import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType.LaunchOptions;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.ReducedMotion;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * The system's Chromium, for a test class to register as a static extension. A test fails if its page throws, logs an
 * error, or fetches anything from elsewhere. It is skipped if there is no browser, unless MOTIVE_BROWSER names one.
 */
public final class Browser implements AfterEachCallback, AfterAllCallback {
    /** A script for {@link #open}. */
    static final String NO_WEBGL = """
            const real = HTMLCanvasElement.prototype.getContext;
            HTMLCanvasElement.prototype.getContext = function (kind) {
              return kind === "2d" ? real.call(this, kind) : null;
            };
            """;

    private static final List<String> USUAL_NAMES = List.of("chromium", "chromium-browser", "google-chrome");
    private static final int PATIENCE_MILLIS = 60_000;

    private final List<String> mishaps = new ArrayList<>();
    private Playwright playwright;
    private com.microsoft.playwright.Browser chromium;
    private BrowserContext window;

    /** A tab at 1280 by 720. Motion is reduced, so that software WebGL draws a tick once. */
    public Tab open(String address) {
        return open(address, new NewContextOptions().setViewportSize(1280, 720), "");
    }

    /** The script runs before the page's own. Further tabs share the first one's options. */
    public Tab open(String address, NewContextOptions options, String script) {
        if (chromium == null) {
            launch();
        }
        if (window == null) {
            window = chromium.newContext(options.setReducedMotion(ReducedMotion.REDUCE));
            window.setDefaultTimeout(PATIENCE_MILLIS);
            window.addInitScript(script);
            window.onWebError(error -> mishaps.add(error.error()));
            window.onConsoleMessage(message -> {
                if (message.type().equals("error") && !message.text().matches("(?s).*Web(Socket|GL).*")) {
                    mishaps.add(message.text());
                }
            });
            window.onRequest(request -> {
                if (!request.url().startsWith("http://127.0.0.1:")) {
                    mishaps.add("fetched " + request.url());
                }
            });
        }
        Tab tab = new Tab(window.newPage());
        tab.page().navigate(address);
        return tab;
    }

    private void launch() {
        String named = System.getenv("MOTIVE_BROWSER");
        List<String> names = named == null ? USUAL_NAMES : List.of(named);
        Path program = Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .flatMap(folder -> names.stream().map(Path.of(folder)::resolve))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseGet(() -> named == null ? abort("there is no Chromium") : fail("cannot find " + named));
        playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        chromium = playwright
                .chromium()
                .launch(new LaunchOptions().setExecutablePath(program).setArgs(List.of("--enable-unsafe-swiftshader")));
        PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MILLIS);
    }

    @Override
    public void afterEach(ExtensionContext test) {
        if (window != null) {
            window.close();
            window = null;
        }
        List<String> seen = List.copyOf(mishaps);
        mishaps.clear();
        assertThat(seen).isEmpty();
    }

    @Override
    public void afterAll(ExtensionContext tests) {
        if (playwright != null) {
            playwright.close();
            chromium = null;
        }
    }
}
