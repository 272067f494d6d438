package org.generalab.data.catalogue;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.google.common.io.Resources;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.generalab.data.FileSource;
import org.generalab.data.Home;
import org.generalab.data.TrialsWriter;
import org.generalab.data.recipe.Importer;
import org.generalab.data.recipe.Recipe;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Text;
import org.generalab.study.DataSource;
import org.generalab.study.Input;
import org.generalab.study.Progress;
import org.jspecify.annotations.Nullable;

/** Public data sets: fetched from their authors on request, checked, imported by a bundled recipe, and then kept. */
public final class PublicData implements DataSource {
    public static final String HOST = "https://raw.githubusercontent.com";

    private static final int MOST_BYTES_IN_A_FILE = 16 << 20;
    private static final int TIMEOUT_MILLISECONDS = 30_000;

    /** A data set at one commit of its authors' repository. */
    public record Entry(
            String name, String summary, String repository, String commit, String licence, String citation) {}

    private static final List<Entry> ENTRIES = List.of(
            new Entry(
                    "bowman2020",
                    "38 people, 8 bits, study and then transfer",
                    "OpenNeuroDatasets/ds002813",
                    "2ec9f5f08fa5613ddf3027dcdd220570a3e5173a",
                    "CC0",
                    "Bowman, C. R., Iwashita, T., & Zeithamova, D. (2020). Tracking prototype and exemplar representations in the brain across learning. eLife, 9, e59360."),
            new Entry(
                    "conaway2017",
                    "90 people, 2 graded features, partial and full XOR",
                    "nolanbconaway/xor-pbr-2017",
                    "881120956ab4d7f8b4f06d608509a85af6eeabc3",
                    "none stated; ask the authors before you redistribute it",
                    "Conaway, N., & Kurtz, K. J. (2017). Similar to the category, but not the exemplars: A study of generalization. Psychonomic Bulletin & Review, 24, 1312-1323."),
            new Entry(
                    "lee-gradients",
                    "292 people, ratings along one dimension; S+ is 6",
                    "jessica-c-lee/bayesian-curve-fitting",
                    "80cf394d7ae2aed14c2608148d9f3da957f25f67",
                    "MIT, copyright 2019 Jessica Lee",
                    "Lee, Mills, Hayes & Livesey (2021), Quarterly Journal of Experimental Psychology, 74(1), 106-121; with data from Lee, Hayes & Lovibond (2018), Lee, Lovibond, Hayes & Navarro (2019), and Lovibond, Lee & Hayes (2020)."));

    /** Supplies a file of the authors' repository by its path there. */
    public interface Fetcher {
        InputStream open(Entry entry, String path) throws IOException;
    }

    /** Downloads from a server that is laid out as {@link #HOST} is. */
    public static Fetcher server(String address) {
        if (!address.matches("https?://[\\w.:\\[\\]/~%-]+")) {
            throw new BadInput("--mirror must be an http or https address.");
        }
        return (entry, path) -> {
            URLConnection connection = URI.create(
                            String.join("/", address.replaceFirst("/$", ""), entry.repository(), entry.commit(), path))
                    .toURL()
                    .openConnection();
            connection.setConnectTimeout(TIMEOUT_MILLISECONDS);
            connection.setReadTimeout(TIMEOUT_MILLISECONDS);
            return connection.getInputStream();
        };
    }

    /** Takes the files from a folder, at their paths in the repository or by their names alone. */
    public static Fetcher folder(Path folder) {
        return (entry, path) -> Files.newInputStream(
                Files.exists(folder.resolve(path))
                        ? folder.resolve(path)
                        : folder.resolve(path.replaceFirst(".*/", "")));
    }

    public static Entry entry(String name) {
        return ENTRIES.stream()
                .filter(entry -> entry.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new BadInput("There is no public data set '" + name + "' to get. They are "
                        + Text.some(ENTRIES.stream().map(Entry::name).toList()) + "."));
    }

    /** Where a data set's trials are kept. */
    public static Path file(String name) {
        return Home.folder("data").resolve(name + ".csv");
    }

    /** Fetches, checks and imports a data set. Nothing is kept unless all of that succeeds. */
    public static Importer.Account get(Entry entry, Fetcher fetcher, Progress progress) {
        try {
            Path originals = Files.createTempDirectory("generalab");
            try {
                List<String> listed =
                        Resources.readLines(Resources.getResource(PublicData.class, entry.name() + ".sha256"), UTF_8);
                for (int i = 0; i < listed.size(); i++) {
                    String path = listed.get(i).substring(66);
                    MoreFiles.createParentDirectories(originals.resolve(path));
                    Files.write(
                            originals.resolve(path),
                            fetch(entry, path, listed.get(i).substring(0, 64), fetcher));
                    progress.report("Fetching " + entry.name(), i + 1, listed.size());
                }
                Importer.Imported imported =
                        Importer.run(originals, Recipe.bundled("public/" + entry.name()), null, file -> false);
                TrialsWriter.write(imported.data(), file(entry.name()), true);
                return imported.account();
            } finally {
                MoreFiles.deleteRecursively(originals, RecursiveDeleteOption.ALLOW_INSECURE);
            }
        } catch (IOException e) {
            throw new BadInput(entry.name() + " cannot be saved: " + e.getMessage(), e);
        }
    }

    private static byte[] fetch(Entry entry, String path, String checksum, Fetcher fetcher) {
        String remedy = " Nothing was kept. Try again, or check out " + entry.repository() + " at " + entry.commit()
                + " and use --from.";
        try (InputStream in = fetcher.open(entry, path)) {
            byte[] bytes = in.readNBytes(MOST_BYTES_IN_A_FILE);
            if (!Input.Origin.of(path, bytes).sha256().equals(checksum)) {
                throw new BadInput(path + " of " + entry.name()
                        + " has the wrong checksum, so it was cut short or changed." + remedy);
            }
            return bytes;
        } catch (IOException e) {
            throw new BadInput(
                    path + " of " + entry.name() + " could not be fetched ("
                            + e.getClass().getSimpleName() + ": " + e.getMessage() + ")." + remedy,
                    e);
        }
    }

    @Override
    public boolean offers(String reference) {
        return ENTRIES.stream().anyMatch(entry -> entry.name().equals(reference));
    }

    @Override
    public Input read(String reference, @Nullable String encoding) {
        Entry entry = entry(reference);
        if (!Files.exists(file(reference))) {
            throw new BadInput(reference + " has not been downloaded. Run: generalab data get " + reference);
        }
        Input input = new FileSource().read(file(reference).toString(), "UTF-8");
        return new Input(
                input.data(),
                new Input.Origin(
                        reference,
                        input.origin().sha256(),
                        entry.citation() + " Licence: " + entry.licence() + ".",
                        List.of()));
    }

    @Override
    public Map<String, String> catalogue() {
        return ENTRIES.stream()
                .collect(Collectors.toMap(
                        Entry::name,
                        entry -> "Trials: " + entry.summary()
                                + (Files.exists(file(entry.name())) ? "" : " (needs 'data get')")));
    }
}
