package org.nqueens.cli;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.dependencies.SlicesRuleDefinition;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.nqueens.engine.Catalog;

/** Dependencies run one way, as docs/architecture.md draws them. */
class ArchitectureTest {

    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.nqueens");

    static Stream<Arguments> modules() {
        Stream<Arguments> algorithms = Catalog.installed().all().stream()
                .map(algorithm -> algorithm.getClass().getPackageName().replace("org.nqueens.", ""))
                .distinct()
                .map(module -> arguments(module, "api"));
        return Stream.concat(
                algorithms,
                Stream.of(
                        arguments("conformance", "api"),
                        arguments("formats", "api"),
                        arguments("engine", "api formats"),
                        arguments("programs", "api formats engine"),
                        arguments("judge", "api conformance formats engine programs"),
                        arguments("trace", "api conformance formats engine programs judge"),
                        arguments("grading", "api formats engine programs judge"),
                        arguments("compare", "api formats engine programs judge"),
                        arguments("cli", "api formats engine programs judge grading compare trace")));
    }

    @ParameterizedTest(name = "{0} sees {1}")
    @MethodSource("modules")
    void aModuleSeesOnlyThoseBelowIt(String module, String below) {
        String[] allowed = Stream.of((module + " " + below).split(" "))
                .map(name -> "org.nqueens." + name + "..")
                .toArray(String[]::new);
        noClasses()
                .that()
                .resideInAPackage(allowed[0])
                .should()
                .dependOnClassesThat(resideInAPackage("org.nqueens..").and(not(resideInAnyPackage(allowed))))
                .check(PRODUCT);
    }

    @Test
    void theApiNeedsOnlyTheJdk() {
        classes()
                .that()
                .resideInAPackage("org.nqueens.api")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("org.nqueens.api", "java..", "org.jspecify..")
                .check(PRODUCT);
    }

    @Test
    void packagesFormNoCycle() {
        SlicesRuleDefinition.slices()
                .matching("org.nqueens.(**)")
                .should()
                .beFreeOfCycles()
                .check(PRODUCT);
    }

    @Test
    void oneClassStartsProcesses() {
        noClasses()
                .that()
                .doNotHaveSimpleName("ChildProcess")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(ProcessBuilder.class)
                .check(PRODUCT);
    }
}
