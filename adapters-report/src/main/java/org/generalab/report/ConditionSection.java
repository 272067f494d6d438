package org.generalab.report;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.generalab.comparison.Course;
import org.generalab.comparison.Dendrogram;
import org.generalab.comparison.Tree;
import org.generalab.experiment.Phase;
import org.generalab.experiment.Profile;
import org.generalab.experiment.Sums;
import org.generalab.experiment.Text;
import org.generalab.report.figure.Chart;
import org.generalab.report.figure.PersonMap;
import org.generalab.report.figure.ResponseFigure;
import org.generalab.report.figure.Style;
import org.generalab.report.figure.TreeFigure;
import org.generalab.report.page.Block;
import org.generalab.report.page.Document;
import org.generalab.study.Layout;
import org.generalab.study.compare.Comparison;
import org.generalab.study.compare.Comparison.Group;
import org.generalab.study.compare.Comparison.ModelPopulation;
import org.generalab.study.compare.Comparison.Person;
import org.jspecify.annotations.Nullable;

/** One condition's part of the comparison report. */
final class ConditionSection {
    private static final int MODELS_BESIDE_PEOPLE = 3;

    private final Document document;
    private final Group group;
    /** What tells this condition's figures and tables from another's. */
    private final String suffix;
    /** Best first. */
    private final List<ModelPopulation> ranked;

    ConditionSection(Document document, Group group, boolean named) {
        this.document = document;
        this.group = group;
        suffix = named ? " in " + group.name() : "";
        ranked = group.models().stream()
                .map(group::population)
                .filter(population -> population.outcomes().members() > 0)
                .toList();
    }

    void write() {
        included();
        responses();
        if (group.dendrogram() != null) {
            trees(group.dendrogram());
            map(group.dendrogram());
        }
        if (group.learning() != null && !group.learning().curve().isEmpty()) {
            curves(group.learning());
        }
        if (group.strategies() != null) {
            new StrategyPart(document, group.strategies(), suffix).write();
        }
        new RankingPart(document, group, suffix).write();
    }

    /** A model keeps its style in every figure. Styles go by rank, so that the best differ most. */
    static Style style(Group group, String model) {
        return Style.of(
                group.models().stream().map(Comparison.Score::name).toList().indexOf(model));
    }

    private void included() {
        Layout design = group.design();
        Comparison.Learning learning = group.learning();
        document.part("Who was included");
        String patterns = "There are " + Text.count(design.training().size(), "training pattern")
                + " in the categories " + Text.some(design.categories()) + ", and "
                + Text.count(design.transfer().size(), "transfer pattern") + ".";
        if (learning == null) {
            document.text(patterns);
        } else {
            List<String> untested = group.people().stream()
                    .filter(person -> person.trainedAnswers() == null)
                    .map(Person::id)
                    .toList();
            document.text("Everyone is included: " + Words.people(group.people().size()) + ", of whom "
                    + Words.whole(group.tested()) + " had a test after their last teaching trial. "
                    + (untested.isEmpty() || untested.size() == group.people().size()
                            ? ""
                            : "Those without one (" + Text.some(untested) + ") appear only in the learning curve. ")
                    + Words.whole(learning.learners()) + " met the learning criterion (" + learning.criterion()
                    + (learning.scored() == Phase.TEST ? ", on trained patterns at test" : "") + "). " + patterns);
        }
        group.notes().forEach(note -> document.add(new Block.Caution(note)));
        document.folded(
                "Each participant",
                inner -> inner.table("Participants" + suffix + ".", group.people())
                        .words("Participant", Person::id)
                        .words("Profile", person -> Objects.toString(person.profile(), ""))
                        .words(
                                "Best model",
                                person -> person.testAnswers() == 0
                                        ? ""
                                        : person.bestModels().isEmpty()
                                                ? "none beats guessing"
                                                : String.join(" = ", person.bestModels()))
                        .words("Met criterion", person -> person.learner() ? "yes" : "no")
                        .numbers("Hidden units needed", person -> hiddenUnits(person.hiddenUnits()))
                        .numbers("Teaching trials", person -> Words.whole(person.teachingTrials()))
                        .numbers("Test answers", person -> Words.whole(person.testAnswers()))
                        .numbers("Missed", person -> Words.whole(person.testMisses()))
                        .add());
        document.folded(
                "The training patterns",
                inner -> inner.table("What models were taught" + suffix + ".", design.training())
                        .words("Pattern", item -> item.stimulus().toString())
                        .words("Category", Layout.Taught::category)
                        .numbers("Times an epoch", item -> Words.whole(item.frequency()))
                        .add());
    }

    private void responses() {
        if (group.responseProfile().isEmpty()) {
            return;
        }
        List<ResponseFigure.Series> models = ranked.stream()
                .limit(MODELS_BESIDE_PEOPLE)
                .map(model ->
                        new ResponseFigure.Series(model.model(), style(group, model.model()), model.responseProfile()))
                .toList();
        boolean cut =
                group.design().training().size() + group.design().transfer().size() > ResponseFigure.MOST_PATTERNS;
        document.part("Response profiles")
                .figure(
                        "response-profiles" + suffix,
                        "How often people (bars) and the best models' learners (markers) chose a category for each pattern"
                                + suffix + ", with 95% intervals."
                                + (cut
                                        ? " Only the first " + ResponseFigure.MOST_PATTERNS + " patterns are drawn."
                                        : ""),
                        () -> ResponseFigure.draw(
                                new ResponseFigure.Series("People", Style.PEOPLE, group.responseProfile()), models));
    }

    private void trees(Dendrogram people) {
        document.part("Clusters of generalization profiles");
        if (ranked.isEmpty()) {
            document.figure(
                    "dendrogram" + suffix,
                    "People's profiles" + suffix + "." + ProfilesReport.cutNote(people),
                    () -> TreeFigure.draw(List.of(panel(people)), group.design().transfer(), Set.of()));
            return;
        }
        trees(document, people, ranked.get(0));
        document.folded(
                "The other models' profiles",
                inner -> ranked.stream().skip(1).forEach(model -> trees(inner, people, model)));
    }

    private void trees(Document target, Dendrogram people, ModelPopulation model) {
        Dendrogram tree = requireNonNull(model.dendrogram());
        String listed = model.distinctProfiles() > tree.leaves().size()
                ? " Of the model's " + Words.whole(model.distinctProfiles()) + " profiles, "
                        + tree.leaves().size() + " are drawn: the commonest, and shared ones. They cover "
                        + Words.percent(Math.min(
                                1,
                                Sums.of(
                                        model.profiles().size(),
                                        i -> model.profiles().get(i).share())))
                        + " of its learners."
                : "";
        target.figure(
                "dendrograms " + model.model() + suffix,
                "Profiles of people" + suffix + ", with counts, and of " + model.model() + ", with shares. They have "
                        + Text.count(model.sharedProfiles().size(), "profile") + " in common." + listed
                        + ProfilesReport.cutNote(people) + " Among people, " + ProfilesReport.ties(people),
                () -> TreeFigure.draw(
                        List.of(panel(people), ProfilesReport.panel(model.model(), tree)),
                        group.design().transfer(),
                        Set.copyOf(model.sharedProfiles())));
    }

    private static TreeFigure.Panel panel(Dendrogram people) {
        return new TreeFigure.Panel("People", people, Words::whole);
    }

    private void map(Dendrogram dendrogram) {
        Map<Profile, List<Person>> byProfile = group.people().stream()
                .filter(person -> person.profile() != null)
                .collect(Collectors.groupingBy(person -> requireNonNull(person.profile())));
        Tree tree = dendrogram.tree();
        List<PersonMap.Line> lines = tree.leavesUnder(tree.root()).stream()
                .flatMap(leaf -> byProfile.getOrDefault(dendrogram.leaves().get(leaf), List.of()).stream())
                .map(person -> new PersonMap.Line(
                        person.id(),
                        List.of(requireNonNull(person.trainedAnswers()), requireNonNull(person.profile()))))
                .toList();
        List<PersonMap.Columns> columns = List.of(
                new PersonMap.Columns(
                        "Training",
                        group.design().training().stream()
                                .map(Layout.Taught::stimulus)
                                .toList()),
                new PersonMap.Columns("Transfer", group.design().transfer()));
        document.part("Person by pattern")
                .figure(
                        "people" + suffix,
                        "Each person's majority answer to each pattern in the final test" + suffix
                                + ", in the order of the tree."
                                + (lines.size() > PersonMap.MOST_ROWS
                                        ? " " + PersonMap.MOST_ROWS + " evenly spaced people are drawn."
                                        : ""),
                        () -> PersonMap.draw(columns, lines));
        Map<String, List<String>> bySize = group.people().stream()
                .filter(person -> person.hiddenUnits() != null)
                .collect(Collectors.groupingBy(
                        person -> hiddenUnits(person.hiddenUnits()),
                        () -> new TreeMap<>(Text.NATURAL),
                        Collectors.mapping(Person::id, Collectors.toList())));
        document.table(
                        "The fewest hidden threshold units with which a network gets the training patterns right and gives a person's profile"
                                + suffix + ". A range means that the search was too large to settle it."
                                + (bySize.values().stream().mapToInt(List::size).sum() < lines.size()
                                        ? " Only the commonest profiles were searched."
                                        : ""),
                        List.copyOf(bySize.entrySet()))
                .words("Hidden units", Map.Entry::getKey)
                .words("Who", size -> Text.some(size.getValue()))
                .numbers("People", size -> Words.whole(size.getValue().size()))
                .add();
    }

    private static String hiddenUnits(Comparison.@Nullable HiddenNeeded need) {
        return need == null
                ? ""
                : need.atLeast()
                        + (need.atMost() == null
                                ? " or more"
                                : need.atMost() == need.atLeast() ? "" : " to " + need.atMost());
    }

    private void curves(Comparison.Learning learning) {
        Chart chart = new Chart(
                        "",
                        learning.scored() == Phase.TRAIN ? "Training trial" : "Test trial on a trained pattern",
                        "Error rate")
                .including(0, 0.5);
        chart.line("People", Style.PEOPLE, points(learning.curve(), true));
        group.populations()
                .forEach(model -> chart.line(model.model(), style(group, model.model()), points(model.curve(), false)));
        document.part("Learning curves")
                .figure(
                        "learning-curves" + suffix,
                        "Errors in blocks of " + Text.count(learning.block(), "trial") + suffix
                                + ", with a 95% band for people."
                                + (learning.scored() == Phase.TEST
                                        ? " Teaching was by study alone, so the curve follows test trials on trained patterns."
                                        : "")
                                + (learning.stoppedAt() == null
                                        ? ""
                                        : " Training stopped at a criterion (" + learning.stoppedAt()
                                                + "), so people and models alike count as right from the time they met it. Those filled-in trials enter no likelihood."),
                        chart::draw);
    }

    static List<Chart.Point> points(List<Course.Block> curve, boolean banded) {
        return curve.stream()
                .map(block -> new Chart.Point(block.lastTrial(), block.error(), banded ? block.interval() : null))
                .toList();
    }
}
