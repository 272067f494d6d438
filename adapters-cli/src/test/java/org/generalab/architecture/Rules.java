package org.generalab.architecture;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.lang.ArchRule;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The architecture, for any base package, so that the same rules can be shown to fail on planted code. */
final class Rules {
    /** The core's packages, lowest first. */
    private static final List<String> CORE = List.of(
            "experiment",
            "numeric",
            "parameters",
            "learning",
            "network",
            "threshold",
            "cognitive",
            "comparison",
            "gradient",
            "reversed",
            "inference",
            "study");

    private static final List<String> ADAPTERS = List.of("data", "persistence", "report");
    private static final List<String> PURE = List.of(
            "",
            "java.lang",
            "java.lang.invoke",
            "java.lang.runtime",
            "java.math",
            "java.security",
            "java.util",
            "java.util.function",
            "java.util.regex",
            "java.util.stream",
            "org.apache.commons.math3..",
            "org.jspecify..");

    /** What those packages offer that reaches outside, or gives other bits on another JDK. */
    private static final Pattern IMPURE = Pattern.compile(String.join(
            "|",
            "java\\.lang\\.(System\\.(?!arraycopy)|Runtime\\.|Thread\\.|Process|ClassLoader|Class\\.getResource).*",
            "java\\.lang\\.(Strict)?Math\\.random.*",
            "java\\.lang\\.Math\\.(exp|log|pow|a?sin|a?cos|a?tan|cbrt|hypot).*",
            "java\\.util\\.(Random|SplittableRandom|UUID|Date|Calendar|Timer|Scanner|ServiceLoader|Collections\\.shuffle|Locale\\.getDefault).*",
            "java\\.util\\.stream\\.DoubleStream\\.(sum|average)\\(.*",
            "java\\.security\\.(?!MessageDigest).*",
            ".*\\.parallel(Stream)?\\(.*"));

    private Rules() {}

    private static String[] under(String base, List<String> names) {
        return names.stream().map(name -> base + "." + name + "..").toArray(String[]::new);
    }

    static Map<String, ArchRule> of(String base) {
        String[] core = under(base, CORE);
        Function<String, String> top = name ->
                name.startsWith(base + ".") ? name.substring(base.length() + 1).replaceFirst("\\..*", "") : "";
        Function<BiPredicate<String, String>, ArchRule> forbid = pair -> classes()
                .should(com.tngtech.archunit.lang.conditions.ArchConditions.onlyHaveDependenciesWhere(describe(
                        "the layers allow it",
                        use -> !pair.test(
                                top.apply(use.getOriginClass().getPackageName()),
                                top.apply(use.getTargetClass().getPackageName())))));
        return Map.of(
                "the core uses only what is allowed",
                classes()
                        .that()
                        .resideInAnyPackage(core)
                        .should()
                        .onlyDependOnClassesThat()
                        .resideInAnyPackage(Stream.concat(PURE.stream(), Arrays.stream(core))
                                .toArray(String[]::new)),
                "the core has no clock, console or ambient randomness",
                noClasses()
                        .that()
                        .resideInAnyPackage(core)
                        .should()
                        .accessTargetWhere(describe(
                                "is impure",
                                (JavaAccess<?> access) -> IMPURE.matcher(
                                                access.getTarget().getFullName())
                                        .matches())),
                "core packages use only lower ones",
                forbid.apply((from, to) -> CORE.contains(from) && CORE.indexOf(to) > CORE.indexOf(from)),
                "adapters see only the core",
                forbid.apply((from, to) ->
                        ADAPTERS.contains(from) && !to.isEmpty() && !to.equals(from) && !CORE.contains(to)),
                "only the composition root knows Guice and picocli",
                noClasses()
                        .that()
                        .resideOutsideOfPackage(base + ".cli..")
                        .should()
                        .dependOnClassesThat()
                        .resideInAnyPackage("com.google.inject..", "picocli.."),
                "every class is in a known package",
                classes()
                        .should()
                        .resideInAnyPackage(under(
                                base,
                                Stream.of(CORE, ADAPTERS, List.of("library", "cli"))
                                        .flatMap(List::stream)
                                        .toList())),
                "packages form no cycle",
                slices().matching(base + ".(**)").should().beFreeOfCycles());
    }
}
