package org.generalab.cli;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.jar.JarFile;
import org.generalab.data.Home;
import org.generalab.experiment.BadInput;

/** The jars in the user's plug-in folder. They run with the user's own rights, so no other folder is ever searched. */
final class Plugins {
    private Plugins() {}

    /** Every implementation of a port, built in or plugged in. */
    static <T> List<T> load(Class<T> port) {
        Path folder = Home.folder("plugins");
        File[] jars = Objects.requireNonNullElse(
                folder.toFile().listFiles((parent, name) -> name.endsWith(".jar")), new File[0]);
        Arrays.sort(jars);
        try {
            URL[] urls = new URL[jars.length];
            for (int j = 0; j < jars.length; j++) {
                new JarFile(jars[j]).close(); // a class loader would pass over a damaged one in silence
                urls[j] = jars[j].toURI().toURL();
            }
            return ServiceLoader.load(port, new URLClassLoader(urls, Plugins.class.getClassLoader())).stream()
                    .map(ServiceLoader.Provider::get)
                    .toList();
        } catch (IOException | ServiceConfigurationError | LinkageError e) {
            throw new BadInput(
                    "A plug-in in " + folder + " cannot be loaded: " + e.getMessage()
                            + ". Rebuild it for this version, or remove it.",
                    e);
        }
    }
}
