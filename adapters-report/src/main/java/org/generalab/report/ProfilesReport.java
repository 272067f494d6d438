package org.generalab.report;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import org.generalab.comparison.Census;
import org.generalab.comparison.Dendrogram;
import org.generalab.comparison.Tree;
import org.generalab.experiment.Stimulus;
import org.generalab.experiment.Text;
import org.generalab.report.figure.PersonMap;
import org.generalab.report.figure.TreeFigure;
import org.generalab.report.page.Document;
import org.generalab.study.describe.Clustering;
import org.generalab.study.describe.Profiles;

/** The reports of {@code profiles} and {@code cluster}. */
final class ProfilesReport {
    static final String PROFILE_METHOD =
            "A person's generalization profile is their majority answer to each transfer pattern over the test trials after their last teaching trial; a cell may be tied (?) or missing (_). Transfer patterns are the untrained ones shown to everyone who was tested.";
    static final String DISTANCE_METHOD =
            "The distance between profiles is the number of patterns on which they differ, with an undecided cell ½ from any category. Identical profiles are one weighted leaf, and ties between distances are broken by the profiles' content.";

    private ProfilesReport() {}

    static Document of(Profiles profiles, String subject) {
        Document document = Reports.start("Generalization profiles in " + subject, profiles.simulated());
        boolean several = profiles.conditions().size() > 1;
        for (Profiles.Group group : profiles.conditions()) {
            String where = several ? "In " + group.name() + ", " : "";
            List<Profiles.Person> people = profiles.participants().stream()
                    .filter(person -> person.condition().equals(group.name()))
                    .toList();
            if (group.warning() != null) {
                document.warning(group.warning());
            }
            if (people.isEmpty()) {
                document.finding("Condition " + group.name() + " has no transfer patterns, and so no profiles.");
                continue;
            }
            document.finding(where + group.tested() + " of " + Words.people(group.participants())
                    + " were tested, and gave " + Text.count(group.distinctProfiles(), "distinct profile") + " over "
                    + Text.count(group.transfer().size(), "transfer pattern") + ". The commonest was given by "
                    + group.onCommonest() + ", and " + group.undecided() + " had a tied or missing cell.");
            document.section(several ? group.name() : "Profiles");
            document.figure(
                    "people-" + group.name(),
                    "Each person's majority answer to each transfer pattern.",
                    () -> PersonMap.draw(
                            List.of(new PersonMap.Columns("Transfer", group.transfer())),
                            people.stream()
                                    .sorted(Comparator.comparing(Profiles.Person::answers))
                                    .map(person -> new PersonMap.Line(person.id(), List.of(person.answers())))
                                    .toList()));
            document.table(
                            (several ? group.name() + ": answers" : "Answers") + " to "
                                    + group.transfer().stream()
                                            .map(Stimulus::toString)
                                            .collect(joining(" ")) + " (? tied, _ missing).",
                            people)
                    .words("Participant", Profiles.Person::id)
                    .words("Profile", person -> person.answers().toString())
                    .addAsKey();
        }
        if (!profiles.untested().isEmpty()) {
            document.finding("No test after their last teaching trial, and so no profile: "
                    + Text.some(profiles.untested().stream()
                            .map(Profiles.Untested::id)
                            .toList()) + ".");
        }
        return document.section("Methods").text(PROFILE_METHOD);
    }

    static Document of(Clustering clustering, String subject) {
        String linkage = clustering.linkage().name().toLowerCase(Locale.ROOT);
        Dendrogram dendrogram = clustering.dendrogram();
        List<Tree.Merge> merges = clustering.merges();
        Document document = Reports.start("Clusters of profiles in " + subject, clustering.simulated());
        document.finding("There " + (merges.isEmpty() ? "is " : "are ")
                + Text.count(clustering.leaves().size(), "distinct profile") + " among "
                + Text.count(
                        clustering.members().stream()
                                .mapToLong(Clustering.Leaf::count)
                                .sum(),
                        "learner") + "."
                + (merges.isEmpty()
                        ? ""
                        : " By " + linkage + " linkage the last two clusters join at a distance of "
                                + Words.fixed(merges.get(merges.size() - 1).height(), 2) + " of "
                                + clustering.leaves().get(0).size() + ". " + ties(dendrogram)));
        document.figure(
                "dendrogram",
                "Profiles clustered by " + linkage + " linkage, with how many gave each." + cutNote(dendrogram),
                () -> TreeFigure.draw(
                        List.of(new TreeFigure.Panel("", dendrogram, Words::whole)), clustering.patterns(), Set.of()));
        Tree tree = dendrogram.tree();
        document.table(
                        "Leaves, in the order of the tree.",
                        tree.leavesUnder(tree.root()).stream()
                                .map(clustering.members()::get)
                                .toList())
                .words("Leaf", leaf -> Words.whole(leaf.leaf()))
                .words("Profile", leaf -> leaf.profile().toString())
                .words("Who", leaf -> Text.some(leaf.labels()))
                .numbers("Count", leaf -> Words.whole(leaf.count()))
                .addAsKey();
        document.table(
                        "Merges, lowest first.",
                        IntStream.range(0, merges.size()).boxed().toList())
                .numbers("Node", m -> Words.whole(clustering.leaves().size() + m))
                .numbers("Left", m -> Words.whole(merges.get(m).left()))
                .numbers("Right", m -> Words.whole(merges.get(m).right()))
                .numbers("Height", m -> Words.fixed(merges.get(m).height(), 2))
                .numbers("Size", m -> Words.whole(merges.get(m).size()))
                .addAsKey();
        return document.section("Methods").text(DISTANCE_METHOD + " Clusters were joined by " + linkage + " linkage.");
    }

    static String ties(Dendrogram dendrogram) {
        return Words.whole(dendrogram.tiedMerges()) + " of "
                + Text.count(dendrogram.merges().size(), "merge") + " had an equally near alternative.";
    }

    static String cutNote(Dendrogram dendrogram) {
        return dendrogram.leaves().size() > TreeFigure.MOST_ROWS
                ? " The " + Words.whole(dendrogram.leaves().size()) + " profiles are shown as " + TreeFigure.MOST_ROWS
                        + " clusters; a wedge marks a cluster, and its strip is its majority answer."
                : "";
    }

    /** A model's tree, whose counts are shares. */
    static TreeFigure.Panel panel(String title, Dendrogram ofShares) {
        return new TreeFigure.Panel(title, ofShares, parts -> Words.percent(Math.min(1, parts / Census.PARTS)));
    }
}
