package org.generalab.study;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Condition;
import org.generalab.experiment.Data;
import org.generalab.experiment.Dataset;
import org.generalab.experiment.Design;
import org.generalab.experiment.GroupMeans;
import org.generalab.experiment.Text;
import org.jspecify.annotations.Nullable;

/** Data as read, and where they came from. */
public record Input(Data data, Origin origin) {
    /**
     * What a run records about an input.
     *
     * @param sha256 of the bytes read, in hexadecimal
     * @param citation whom to credit, if known
     * @param notes what was mended or assumed in reading, to tell the user
     */
    public record Origin(
            String reference, String sha256, @Nullable String citation, List<String> notes) {
        /** The same, under the name that a user knows it by. */
        public Origin named(String name) {
            return new Origin(name, sha256, citation, notes);
        }

        /** The origin of data that were made from these bytes, with no citation or notes. */
        public static Origin of(String reference, byte[] content) {
            try {
                return new Origin(
                        reference,
                        HexFormat.of()
                                .formatHex(MessageDigest.getInstance("SHA-256").digest(content)),
                        null,
                        List.of());
            } catch (NoSuchAlgorithmException e) {
                throw new IllegalStateException("Every JDK has SHA-256", e);
            }
        }
    }

    /** The design of a design file, a trials file or group means. */
    public Design design() {
        if (data instanceof Design design) {
            return design;
        }
        List<Design> designs = data instanceof Dataset trials
                ? trials.conditions().stream().map(Condition::design).toList()
                : data instanceof GroupMeans means
                        ? means.groups().stream().map(GroupMeans.Group::design).toList()
                        : List.of();
        if (designs.isEmpty() || designs.get(0).training().isEmpty()) {
            throw new BadInput(
                    origin.reference()
                            + " has no training patterns. Give a design file, a trials file with train or study trials, or a built-in design.");
        }
        Design first = designs.get(0);
        if (designs.stream()
                .anyMatch(other -> !other.training().equals(first.training())
                        || !other.epoch().equals(first.epoch())
                        || !other.transfer().equals(first.transfer()))) {
            throw new BadInput("The conditions of " + origin.reference()
                    + " have different designs. Choose one with --condition.");
        }
        return first;
    }

    /** The trials of a trials file. */
    public Dataset trials() {
        if (data instanceof Dataset trials) {
            return trials;
        }
        throw new BadInput(
                origin.reference()
                        + " holds no individual trials, which this analysis needs. A trials file has the columns participant, phase, trial, stimulus, response and feedback.");
    }

    /** Refuses conditions of these data that have nothing to teach a model. */
    public void requireTraining(List<Condition> conditions) {
        for (Condition condition : conditions) {
            if (condition.design().training().isEmpty()) {
                throw new BadInput(
                        "Condition '" + condition.name() + "' of " + origin.reference()
                                + " has no train or study trials, so there is nothing to teach the models. profiles and cluster work without them.");
            }
        }
    }

    /** Only the named conditions; all of them if none is named. */
    public Input only(List<String> conditions) {
        if (conditions.isEmpty()) {
            return this;
        }
        Collection<String> known = data instanceof Dataset trials
                ? trials.byCondition().keySet()
                : data instanceof GroupMeans means
                        ? means.groups().stream().map(GroupMeans.Group::name).toList()
                        : List.of();
        for (String name : conditions) {
            if (!known.contains(name)) {
                throw new BadInput(origin.reference() + " has no condition '" + name + "'. It has "
                        + (known.isEmpty() ? "none" : Text.some(known)) + ".");
            }
        }
        return new Input(
                data instanceof GroupMeans means
                        ? new GroupMeans(means.groups().stream()
                                .filter(group -> conditions.contains(group.name()))
                                .toList())
                        : new Dataset(trials().participants().stream()
                                .filter(person -> conditions.contains(person.condition()))
                                .toList()),
                origin);
    }
}
