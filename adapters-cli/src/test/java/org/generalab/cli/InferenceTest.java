package org.generalab.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.generalab.experiment.Stimulus;
import org.generalab.experiment.Sums;
import org.generalab.numeric.Draws;
import org.generalab.numeric.Seed;
import org.generalab.testing.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** fit, simulate, recover and plan, on data whose truth is known. */
class InferenceTest {
    @TempDir
    Path folder;

    private static JsonNode json(String line, Object... more) {
        return Run.json(Stream.concat(Arrays.stream(line.split(" ", -1)), Arrays.stream(more))
                .toArray());
    }

    private Path simulate(String line, Object design) {
        Path file = folder.resolve("simulated.csv");
        json("simulate --overwrite " + line, design, "--out", file);
        return file;
    }

    private static double[] estimates(JsonNode condition, String parameter) {
        return condition
                .get("estimates")
                .valueStream()
                .filter(estimate -> estimate.get("parameter").asString().startsWith(parameter))
                .mapToDouble(estimate -> estimate.get("value").asDouble())
                .toArray();
    }

    /** Medin et al. (1982) print similarities of 0.52, 0.40, 0.32 and 0.06, each of which is exp(-c attention). */
    @Test
    void findsThePrintedFitOfTheContextModel() {
        JsonNode fitted = json("fit medin1982 --model gcm:gamma=1,lapse=0").at("/conditions/0");
        double printed = json("fit medin1982 --model gcm:gamma=1,lapse=0,mismatch=0.52/0.4/0.32/0.06")
                .at("/conditions/0/models/0/sse")
                .asDouble();
        assertThat(fitted.at("/models/0/sse").asDouble()).isBetween(0.9 * printed, printed);
        double c = estimates(fitted, "sensitivity")[0];
        assertThat(Arrays.stream(estimates(fitted, "attention"))
                        .map(weight -> Math.exp(-c * weight))
                        .toArray())
                .containsExactly(new double[] {0.52, 0.40, 0.32, 0.06}, within(0.06));
    }

    /** A model that is always right but for lapses has a binomial likelihood, whose maximum is at twice the error rate. */
    @Test
    void likelihoodAndPenaltiesByHand() throws IOException {
        StringBuilder text = new StringBuilder(
                "participant,phase,trial,stimulus,response,feedback\nsimulated,study,1,0,,A\nsimulated,study,2,1,,B\nsimulated,test,3,1,,\n");
        IntStream.range(0, 20)
                .forEach(t -> text.append("simulated,test," + (t + 4) + ",0," + (t < 3 ? "B" : "A") + ",\n"));
        JsonNode fitted = json(
                        "fit --model rule:power=100 --holdout none", Files.writeString(folder.resolve("one.csv"), text))
                .at("/conditions/0");
        double log = 17 * Math.log(0.85) + 3 * Math.log(0.15);
        assertThat(fitted.at("/models/0/logLikelihood").asDouble()).isCloseTo(log, within(0.01));
        assertThat(fitted.at("/models/0/aic").asDouble()).isCloseTo(2 - 2 * log, within(0.02));
        assertThat(fitted.at("/models/0/bic").asDouble()).isCloseTo(Math.log(20) - 2 * log, within(0.02));
        assertThat(estimates(fitted, "lapse")[0]).isCloseTo(0.3, within(0.02));
    }

    @Test
    void findsEachPersonsModel() {
        Path file = simulate(
                "--model prototype:sensitivity=8,gamma=2,attention=1/1/1/1,lapse=0.05 --model rule:lapse=0.05 --participants 6 --epochs 12",
                "medin1982");
        JsonNode result = json("fit --model prototype --model rule", file);
        assertThat(result.get("simulated").asBoolean()).isTrue();
        assertThat(result.at("/conditions/0/people"))
                .hasSize(12)
                .allSatisfy(person -> assertThat(person.get("id").asString())
                        .startsWith("simulated-" + person.get("best").asString()));
        assertThat(result.at("/conditions/0/models")).allSatisfy(model -> {
            assertThat(model.get("heldOut").asDouble())
                    .isLessThan(model.get("logLikelihood").asDouble());
            assertThat(model.get("protectedExceedance").asDouble()).isCloseTo(0.5, within(0.05));
        });
    }

    @Test
    void findsAGroupsParametersAndPassesItsOwnCheck() {
        Path file = simulate(
                "--model alcove:sensitivity=5,attention-rate=0.1,weight-rate=0.08,gamma=2,lapse=0 --participants 40 --epochs 10",
                "five-four");
        JsonNode fitted = json("fit --per group --holdout none --model alcove:lapse=0 --model prototype", file)
                .at("/conditions/0");
        assertThat(fitted.at("/models/0/name").asString()).startsWith("alcove");
        assertThat(estimates(fitted, "sensitivity")[0]).isCloseTo(5, withinPercentage(25));
        assertThat(estimates(fitted, "weight-rate")[0]).isCloseTo(0.08, withinPercentage(40));
        List<Long> outside = fitted.get("checks")
                .valueStream()
                .map(check -> check.findParents("observed").stream()
                        .filter(band -> band.get("observed").asDouble()
                                        < band.at("/interval/low").asDouble()
                                || band.get("observed").asDouble()
                                        > band.at("/interval/high").asDouble())
                        .count())
                .toList();
        assertThat(outside.get(0)).isLessThan(4);
        assertThat(outside.get(1)).isGreaterThan(5);
    }

    /** Its answers depend on sensitivity and gamma only through their product. */
    @Test
    void thePrototypeModelPaysForOneGain() {
        JsonNode models = json("fit medin1982 --model prototype --model prototype:gamma=1")
                .at("/conditions/0/models");
        assertThat(models.at("/0/bic").asDouble()).isCloseTo(models.at("/1/bic").asDouble(), within(0.05));
    }

    /** Copies of one condition know nothing about each other's held-out patterns, and each is ranked on its own errors. */
    @Test
    void conditionsThatShareParametersShareTheirFolds() throws IOException {
        Draws draws = new Seed(3).draws();
        List<String> rows = Fixtures.MEDIN.stimuli().stream()
                .map(s -> s + "," + List.of("", "A", "B").get(1 + Fixtures.MEDIN.categoryOf(s)) + "," + draws.uniform())
                .toList();
        Path file = Files.writeString(
                folder.resolve("means.csv"),
                Stream.of("a", "b", "c", "d")
                        .flatMap(name -> rows.stream().map(row -> name + "," + row))
                        .collect(Collectors.joining("\n", "condition,stimulus,category,p_A\n", "\n")));
        double alone = json("fit --model prototype --condition a", file)
                .at("/conditions/0/models/0/heldOut")
                .asDouble();
        assertThat(json("fit --model prototype --per experiment", file).get("conditions"))
                .hasSize(4)
                .allSatisfy(condition ->
                        assertThat(condition.at("/models/0/heldOut").asDouble()).isCloseTo(alone, withinPercentage(3)));
        assertThat(json("fit five-four --model gcm --per experiment").get("conditions"))
                .hasSize(2)
                .allSatisfy(condition -> assertThat(
                                condition.at("/models/0/aic").asDouble())
                        .isCloseTo(16 * Math.log(condition.at("/models/0/sse").asDouble() / 16) + 6, within(1e-9)));
    }

    @Test
    void aMarginalRecoveryGetsNoVerdict() {
        assertThat(
                        json("recover five-four --model gcm:sensitivity=2,gamma=2,lapse=0,attention=1/1/1/1 --model gcm:sensitivity=2.3,gamma=2,lapse=0,attention=1/1/1/1 --epochs 1 --tests 1 --target test --participants 60 --seed 2")
                                .get("verdict")
                                .asString())
                .isEqualTo("uncertain");
    }

    @Test
    void flagsAModelThatNeverLearnsAndAFlatLikelihood() {
        JsonNode flags = json("fit --model delta:rate=0", simulate("--model gcm --participants 3 --epochs 4", "xor"))
                .at("/conditions/0/models/0/flags");
        assertThat(flags.get("neverLearns").asInt()).isEqualTo(3);
        assertThat(flags.get("flat").asInt()).isEqualTo(3);
    }

    /** Exclusive-or can be learned from exemplars, but its two prototypes are the same. */
    @Test
    void recoversModelsThatADesignSeparates() {
        JsonNode confusion = json("recover shj2 --model gcm --model prototype --epochs 10 --repeats 1")
                .get("confusion");
        assertThat(confusion.at("/0/0").asDouble()).isGreaterThan(0.85);
        assertThat(confusion.at("/1/1").asDouble()).isGreaterThan(0.85);
    }

    /** With one item in each category, an exemplar is its category's prototype. */
    @Test
    void reportsConfusionWhereADesignCannotSeparateThem() throws IOException {
        Path design = Files.writeString(folder.resolve("design.csv"), "stimulus,category\n000,A\n111,B\n");
        String summary = Run.ok(
                        "recover",
                        design,
                        "--model",
                        "gcm",
                        "--model",
                        "prototype",
                        "--target",
                        "test",
                        "--epochs",
                        3,
                        "--repeats",
                        1,
                        "--out",
                        folder.resolve("run"))
                .out();
        assertThat(summary.replace('\n', ' ')).contains("does not tell the models apart", "gcm is taken for prototype");
    }

    /** The share of fresh participants whose own model has the highest evidence. */
    private double recovered(Path design) {
        String models = "--model gcm --model prototype --model rule --seed 77";
        JsonNode people = json(
                        "compare --learners 500 " + models, simulate(models + " --participants 300 --epochs 1", design))
                .at("/conditions/0/people");
        return people.valueStream()
                        .filter(person -> person.get("id")
                                .asString()
                                .contains("-" + person.at("/bestModels/0").asString("none") + "-"))
                        .count()
                / (double) people.size();
    }

    @Test
    void thePlannedDesignRecoversBetterThanRandomOnes() throws IOException {
        json("plan five-four --model gcm --model prototype --model rule --out", folder.resolve("plan"));
        double planned = recovered(folder.resolve("plan/design.csv"));
        Draws draws = new Seed(1).draws();
        double[] random = new double[6];
        for (int d = 0; d < random.length; d++) {
            List<Stimulus> patterns = draws.shuffled(Fixtures.MEDIN.stimuli());
            random[d] = recovered(Files.writeString(
                    folder.resolve("random.csv"),
                    IntStream.range(0, 16)
                            .mapToObj(i -> patterns.get(i) + (i < 5 ? ",A" : i < 9 ? ",B" : ","))
                            .collect(Collectors.joining("\n", "stimulus,category\n", "\n"))));
        }

        assertThat(planned).isGreaterThan(Sums.mean(random) + 0.03);
    }

    @Test
    void refusesWhatItCannotDo() {
        Run.of("fit", "medin1982", "--target", "curves", "--json").assertRefused("needs individual trials");
        Run.of("train", "xor", "--model", "network:lapse=0.3").assertRefused("would change nothing");
        Run.of("simulate", "xor", "--model", "gcm", "--out", folder.resolve("people.xlsx"))
                .assertRefused("a trials file is CSV");
        Run.of("plan", "xor", "--model", "gcm", "--json").assertRefused("at least two");
        Run.of("simulate", "xor", "--model", "gcm", "--json").assertRefused("--out FILE");
        Run.of("recover", "xor", "--model", "gcm:attention=1/1/1", "--json").assertRefused("each of the 2 features");
    }

    /** Of the members that learn 00 and 11, half follow each feature. So a person who follows one has probability 1/2. */
    @Test
    void aRuleModelsLikelihoodIsItsShareOfMatchingMembers() throws IOException {
        Path file = Files.writeString(folder.resolve("one.csv"), """
participant,phase,trial,stimulus,response,feedback
simulated,train,1,00,B,A
simulated,study,2,11,,B
simulated,test,3,01,A,
simulated,test,4,10,B,
""");
        assertThat(json("fit --model rule:power=32,lapse=0 --holdout none", file)
                        .at("/conditions/0/models/0/logLikelihood")
                        .asDouble())
                .isCloseTo(2 * Math.log(0.5), within(0.03));
    }

    /** With 256 patterns, few members answer as any one person does, and a small sample of them would miss those. */
    @Test
    void findsRuleUsersAmongManyPatterns() throws IOException {
        Draws draws = new Seed(5).draws();
        List<String> patterns = draws.shuffled(IntStream.range(256, 512)
                .mapToObj(i -> Integer.toBinaryString(i).substring(1))
                .toList());
        Path design = Files.writeString(
                folder.resolve("design.csv"),
                IntStream.range(0, 40)
                        .mapToObj(i -> patterns.get(i) + (i < 4 ? ",A" : i < 8 ? ",B" : ","))
                        .collect(Collectors.joining("\n", "stimulus,category\n", "\n")));
        assertThat(json(
                                "fit --model rule --model gcm --target test --holdout none",
                                simulate("--model rule:lapse=0.05 --participants 10 --epochs 1", design))
                        .at("/conditions/0/people"))
                .hasSize(10)
                .allSatisfy(person -> assertThat(person.get("best").asString()).isEqualTo("rule"));
    }

    /** The slip is held out when no other answer is wrong, and so when the lapse rate is fitted as 0. */
    @Test
    void oneSlipDoesNotDecideAHeldOutScore() throws IOException {
        Path file = Files.writeString(
                folder.resolve("slip.csv"),
                IntStream.range(0, 20)
                        .mapToObj(t -> "simulated,test," + (t + 3) + "," + t % 2 + ","
                                + (t % 2 == 0 && t > 0 ? "A" : "B") + ",\n")
                        .collect(Collectors.joining(
                                "",
                                "participant,phase,trial,stimulus,response,feedback\nsimulated,study,1,0,,A\nsimulated,study,2,1,,B\n",
                                "")));
        assertThat(json("fit --model rule:power=100", file)
                        .at("/conditions/0/models/0/heldOut")
                        .asDouble())
                .isBetween(-6.0, -3.0);
    }

    @Test
    void theScoreOfANetworkDoesNotRestOnTheFewLearnersThatSearched() {
        double[] errors = IntStream.of(1, 2, 3)
                .mapToDouble(
                        seed -> json("fit medin1982 --model network:hidden=2 --holdout none --epochs 10 --seed " + seed)
                                .at("/conditions/0/models/0/rmse")
                                .asDouble())
                .sorted()
                .toArray();
        assertThat(errors[2] - errors[0]).isLessThan(0.01);
    }

    @Test
    void moreParticipantsNeverHurtAPlan() {
        assertThat(json("plan xor --model gcm --model rule").at("/proposed/power"))
                .filteredOn(at -> at.get("participants").asInt() == 500)
                .hasSize(2)
                .allSatisfy(at -> assertThat(at.get("recovered").asDouble()).isGreaterThan(0.9));
    }

    /** At this rate the search's learners all hold, but not all of the further ones. */
    @Test
    void aFewDivergingLearnersDoNotSpoilTheCheck() throws IOException {
        String rows = IntStream.range(0, 16)
                .mapToObj(i -> i / 4 + "," + i % 4 + "," + (i == 0 || i == 15 ? "A" : i == 3 || i == 12 ? "B" : "")
                        + "," + ((i / 4 < 2) == (i % 4 < 2) ? 0.9 : 0.1) + ",20")
                .collect(Collectors.joining("\n", "x1,x2,category,p_A,observations\n", "\n"));
        JsonNode fitted = json(
                        "fit --model diva:rate=0.5 --holdout none",
                        Files.writeString(folder.resolve("means.csv"), rows))
                .at("/conditions/0");
        assertThat(fitted.at("/models/0/flags/unstable").asInt()).isEqualTo(1);
        assertThat(Sums.of(fitted.at("/checks/0").findParents("observed").stream()
                        .mapToDouble(band -> Math.pow(
                                band.get("observed").asDouble()
                                        - band.get("predicted").asDouble(),
                                2))
                        .toArray()))
                .isCloseTo(fitted.at("/models/0/sse").asDouble(), within(1e-9));
    }
}
