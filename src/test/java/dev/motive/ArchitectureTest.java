package dev.motive;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.motive.input.Shipped;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    /** A package may import only those before it. */
    private static final List<String> ORDER = List.of(
            "input",
            "world",
            "search",
            "mind",
            "rules",
            "sim",
            "language",
            "format",
            "history",
            "explain",
            "puzzle",
            "api",
            "play",
            "scenario",
            "sweep",
            "server",
            "cli");

    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .importUrl(Shipped.class.getProtectionDomain().getCodeSource().getLocation());

    @Test
    void everyPackageHasItsPlace() {
        assertThat(PRODUCT)
                .isNotEmpty()
                .allMatch(type -> ORDER.contains(type.getPackageName().split("\\.", -1)[2]));
    }

    @Test
    void importsPointOneWay() {
        for (int at = 0; at < ORDER.size() - 1; at++) {
            String[] later = ORDER.stream()
                    .skip(at + 1L)
                    .map(name -> "dev.motive." + name + "..")
                    .toArray(String[]::new);
            noClasses()
                    .that()
                    .resideInAPackage("dev.motive." + ORDER.get(at) + "..")
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(later)
                    .allowEmptyShould(true)
                    .check(PRODUCT);
        }
    }

    @Test
    void theSearchKnowsNothingOfTheWorld() {
        noClasses()
                .that()
                .resideInAPackage("dev.motive.search..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.motive.input..", "dev.motive.world..")
                .check(PRODUCT);
    }

    @Test
    void onlyTheRulesPackageKnowsDrools() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.motive.rules..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.drools..", "org.kie..", "org.mvel2..")
                .check(PRODUCT);
    }

    @Test
    void theLibraryNeedsNoneOfTheOptionalDependencies() {
        noClasses()
                .that()
                .resideOutsideOfPackages("dev.motive.cli..", "dev.motive.server..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "picocli..", "me.tongfei..", "org.jline..", "io.javalin..", "io.netty..", "at.favre..")
                .check(PRODUCT);
    }
}
