package org.generalab.data;

import java.nio.file.Path;

/** The user's own folder for downloaded data and plug-ins: {@code GENERALAB_HOME}, or else {@code ~/.generalab}. */
public final class Home {
    private Home() {}

    public static Path folder(String name) {
        String home = System.getProperty("generalab.home", System.getenv("GENERALAB_HOME"));
        return home == null || home.isEmpty()
                ? Path.of(System.getProperty("user.home"), ".generalab", name)
                : Path.of(home, name);
    }
}
