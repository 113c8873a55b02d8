package dev.motive.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.motive.input.Shipped;
import dev.motive.input.TextFile;
import dev.motive.server.Launch;
import dev.motive.server.Viewer;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the examples and the manual's Java as a user would, each as a program of its own. */
class EmbeddingTest {
    private static final String MANUAL =
            TextFile.read(Shipped.path("docs/embedding.md")).text();

    private static final String FARMYARD =
            Shipped.path("examples/farmyard.world").toString();
    private static final String EVERY_JAR = System.getProperty("java.class.path");

    @TempDir
    Path folder;

    /** What it prints, which must all be on standard output. */
    private String run(String... command) throws IOException, InterruptedException {
        File errors = folder.resolve("errors").toFile();
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        Process process = builder.redirectError(errors).start();
        try {
            String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
            assertThat(process.waitFor(2, MINUTES)).isTrue();
            assertThat(errors).content().isEmpty();
            assertThat(process.exitValue()).isZero();
            return printed;
        } finally {
            process.destroyForcibly();
        }
    }

    private String java(String classPath, Object source, String argument) throws IOException, InterruptedException {
        return run(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "--enable-native-access=ALL-UNNAMED",
                "-Dmotive.home=" + Shipped.path(""),
                "-cp",
                classPath,
                source.toString(),
                argument);
    }

    @Test
    void theJavaAndNodeGamesPlayAlikeAndQuietly() throws Exception {
        String library = Stream.of(EVERY_JAR.split(File.pathSeparator))
                .filter(jar -> !jar.matches(".*(slf4j-nop|javalin|jetty|picocli|jline|netty|kotlin).*\\.jar"))
                .collect(Collectors.joining(File.pathSeparator));
        String story = java(library, Shipped.path("examples/java/Farmyard.java"), FARMYARD);
        assertThat(story).containsSubsequence("hen-1 eats seed-1", "fox-1 eats hen-1", "chase the nearest quarry");

        Motive loader = Motive.world(FARMYARD).hosted();
        try (Viewer server = Viewer.host(Launch.attachedTo(loader.open(0), "farmyard", loader, folder), 0)) {
            String game = Shipped.path("examples/node/farmyard.mjs").toString();
            assertThat(run("node", game, server.address())).isEqualTo(story);
            assertThat(run("node", "--no-warnings", "--experimental-websocket", game, server.address(), "--socket"))
                    .isEqualTo(story);
        }
    }

    /** Its blocks are one program. A comment that begins with an arrow is something that the program prints. */
    @Test
    void theManualsJavaRuns() throws Exception {
        String code = Pattern.compile("(?ms)^```java\\n(.*?)^```")
                .matcher(MANUAL)
                .results()
                .map(block -> block.group(1))
                .collect(Collectors.joining());
        Path source = Files.writeString(folder.resolve("Manual.java"), """
                import dev.motive.api.*;
                import dev.motive.input.BadInput;
                import dev.motive.server.Viewer;
                import java.nio.file.Path;
                import java.util.*;
                public class Manual { public static void main(String[] args) {
                """ + code + "}}");
        Files.copy(Path.of(FARMYARD), folder.resolve("farmyard.world"));
        List<String> promised = Pattern.compile("// -> (.*)")
                .matcher(code)
                .results()
                .map(comment -> comment.group(1))
                .toList();
        assertThat(java(EVERY_JAR, source, "")).containsSubsequence(promised);
    }

    /** If this fails, document the method, or mark it {@link Internal}. */
    @Test
    void theManualNamesAllThatIsPublic() {
        List<JavaClass> types = new ClassFileImporter()
                .importPackages("dev.motive.api").stream()
                        .filter(type -> isPublic(type)
                                && type.getEnclosingClass()
                                        .map(EmbeddingTest::isPublic)
                                        .orElse(true))
                        .toList();
        assertThat(types).hasSizeBetween(6, 20);
        for (JavaClass type : types) {
            assertThat(MANUAL).containsPattern("[`.]" + type.getSimpleName() + "\\b");
            type.getMethods().stream()
                    .filter(method -> method.getModifiers().contains(JavaModifier.PUBLIC))
                    .filter(method -> !method.isAnnotatedWith(Internal.class) && !type.isRecord())
                    .forEach(method -> {
                        assertThat(MANUAL).as(method.getFullName()).containsPattern("[`.]" + method.getName() + "\\(");
                        assertThat(method.getAllInvolvedRawTypes())
                                .as(method.getFullName())
                                .filteredOn(used -> used.getPackageName().startsWith("dev.motive"))
                                .allMatch(used -> MANUAL.contains(used.getSimpleName() + "`"));
                    });
        }
    }

    private static boolean isPublic(JavaClass type) {
        return type.getModifiers().contains(JavaModifier.PUBLIC) && !type.isAnnotatedWith(Internal.class);
    }
}
