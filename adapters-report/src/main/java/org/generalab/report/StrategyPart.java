package org.generalab.report;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.generalab.comparison.Individuality;
import org.generalab.comparison.NamedRules;
import org.generalab.comparison.Strategies;
import org.generalab.experiment.Text;
import org.generalab.report.figure.Chart;
import org.generalab.report.figure.StackedBars;
import org.generalab.report.figure.Style;
import org.generalab.report.page.Document;

/** How one condition's people went about the task. */
record StrategyPart(Document document, Strategies strategies, String suffix) {
    static final String METHOD =
            "People who met the learning criterion were grouped by the named rule nearest their profile, if it was within a quarter of the transfer patterns; of equally near rules, the most accurate on the training patterns names the group. "
                    + "Stable and consistent responses follow Pavel, Gluck and Henkle (1988). Individuality was tested by shuffling each transfer pattern's answers among people "
                    + Individuality.SHUFFLES + " times.";

    private static final int MOST_GROUPS = 6;
    private static final int MOST_PATTERNS = 24;

    void write() {
        List<Strategies.Group> groups = strategies.groups();
        Map<String, NamedRules.Rule> rules =
                strategies.rules().stream().collect(Collectors.toMap(NamedRules.Rule::name, rule -> rule, (a, b) -> a));
        document.part("Strategies");
        document.table("People" + suffix + " by the named rule nearest their profile.", groups)
                .words("Group", Strategies.Group::name)
                .words(
                        "The rule's profile",
                        group -> rules.containsKey(group.name())
                                ? rules.get(group.name()).profile().toString()
                                : "")
                .words("As near for some", this::alternatives)
                .numbers(
                        "Training patterns it gets right",
                        group -> rules.containsKey(group.name())
                                ? Words.percent(rules.get(group.name()).accuracy())
                                : "")
                .numbers("People", group -> Words.whole(group.size()))
                .add();
        if (strategies.individuality() != null) {
            document.text(individuality(strategies.individuality()));
        }
        document.figure(
                "stable-responses" + suffix,
                "Responses while learning" + suffix
                        + ". One is stable if it is in a run of at least four identical answers to its pattern, and consistent if it is also right. Stable wrong responses point to a wrong rule.",
                () -> StackedBars.draw(
                        "Responses, mean per person",
                        List.of("consistent", "stable and wrong", "not stable"),
                        groups.stream()
                                .map(group -> new StackedBars.Bar(
                                        group.name() + " (" + group.size() + ")",
                                        group.consistent(),
                                        group.stableWrong(),
                                        group.unstable()))
                                .toList()));
        int patterns = groups.get(0).curves().size();
        List<Strategies.Group> largest = groups.stream()
                .sorted(Comparator.comparingInt(group -> -group.size()))
                .limit(MOST_GROUPS)
                .toList();
        document.figure(
                "curves-by-pattern" + suffix,
                "Errors on each training pattern" + suffix + ", by group."
                        + (groups.size() > MOST_GROUPS ? " The " + MOST_GROUPS + " largest groups are drawn." : "")
                        + (patterns > MOST_PATTERNS ? " The first " + MOST_PATTERNS + " patterns are drawn." : ""),
                () -> Chart.draw(
                        IntStream.range(0, Math.min(MOST_PATTERNS, patterns))
                                .mapToObj(pattern -> curves(largest, pattern))
                                .toList(),
                        4));
        document.folded(
                "Each participant's strategy",
                inner -> inner.table("Strategies" + suffix + ".", strategies.people())
                        .words("Participant", Strategies.Person::id)
                        .words("Group", Strategies.Person::group)
                        .words("Nearest rules", person -> Text.some(person.nearestRules()))
                        .numbers("Distance", person -> Words.fixed(person.distance(), 1))
                        .numbers(
                                "Consistent",
                                person -> Words.whole(person.responses().consistent()))
                        .numbers(
                                "Stable, wrong",
                                person -> Words.whole(person.responses().stableWrong()))
                        .numbers(
                                "Not stable",
                                person -> Words.whole(person.responses().unstable()))
                        .add());
    }

    private String alternatives(Strategies.Group group) {
        return Text.some(strategies.people().stream()
                .filter(person -> person.group().equals(group.name())
                        && person.nearestRules().contains(group.name()))
                .flatMap(person -> person.nearestRules().stream().skip(1))
                .distinct()
                .toList());
    }

    private static Chart curves(List<Strategies.Group> groups, int pattern) {
        Chart chart = new Chart(groups.get(0).curves().get(pattern).stimulus().toString(), "Times seen", "Error rate")
                .including(0, 1);
        for (int g = 0; g < groups.size(); g++) {
            chart.line(
                    groups.get(g).name(),
                    Style.of(g),
                    ConditionSection.points(groups.get(g).curves().get(pattern).blocks(), false));
        }
        return chart;
    }

    private static String individuality(Individuality test) {
        return (test.individual()
                        ? "People answer in their own ways, and not like draws from the group's mean."
                        : "These answers cannot be told from independent draws from the group's mean.")
                + (test.repeatP() == null
                        ? " No transfer pattern was repeated, so whether each person is deterministic cannot be seen directly."
                        : " Two of a person's answers to one transfer pattern agree "
                                + Words.percent(test.repeatAgreement())
                                + " of the time; 100% would be deterministic, and draws from the mean would give "
                                + Words.percent(test.chanceAgreement()) + " (p " + Words.equalsP(test.repeatP()) + ").")
                + (test.coupling() == null || test.couplingP() == null
                        ? ""
                        : " Answers to different patterns go together " + Words.fixed(test.coupling(), 1)
                                + " times as strongly as such draws would (p " + Words.equalsP(test.couplingP())
                                + ").");
    }
}
