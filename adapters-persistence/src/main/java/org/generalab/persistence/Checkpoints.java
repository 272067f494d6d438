package org.generalab.persistence;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.generalab.experiment.BadInput;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;

/** A run's finished units, in SQLite. They are written a few at a time, so a short run never opens the database. */
final class Checkpoints {
    private static final String FILE = "checkpoints.sqlite";
    static final List<String> FILES = List.of(FILE, FILE + "-journal");

    /** The most work that an interruption loses, besides the units in hand. */
    private static final Duration PATIENCE = Duration.ofMillis(500);

    private record Unit(String stage, int number, Record result) {}

    private final Path folder;
    private final String place;
    private final List<Unit> held = new ArrayList<>();
    private long flushed = System.nanoTime();
    private @Nullable Connection database;

    Checkpoints(Path folder, String place) {
        this.folder = folder;
        this.place = place;
    }

    private Connection database() throws SQLException {
        if (database == null) {
            database = DriverManager.getConnection(
                    "jdbc:sqlite:" + folder.resolve(FILE).toUri().toASCIIString());
            try (Statement create = database.createStatement()) {
                create.execute(
                        "CREATE TABLE IF NOT EXISTS units (stage TEXT, number INTEGER, result TEXT NOT NULL, PRIMARY KEY (stage, number))");
            }
            database.setAutoCommit(false);
        }
        return database;
    }

    <T> Map<Integer, T> recall(String stage, Class<T> type) {
        Map<Integer, T> units = new HashMap<>();
        if (!Files.exists(folder.resolve(FILE))) {
            return units;
        }
        try (PreparedStatement query =
                database().prepareStatement("SELECT number, result FROM units WHERE stage = ?")) {
            query.setString(1, stage);
            try (ResultSet rows = query.executeQuery()) {
                while (rows.next()) {
                    units.put(rows.getInt(1), Json.RECORDS.readValue(rows.getString(2), type));
                }
            }
            return units;
        } catch (SQLException | JacksonException e) {
            throw new BadInput(
                    folder.resolve(FILE) + " cannot be read: " + e.getMessage()
                            + ". Check the disk's space, or delete that file to have rerun start from the beginning.",
                    e);
        }
    }

    /** Returns whether it is time to {@link #flush}. */
    boolean hold(String stage, int number, Record result) {
        held.add(new Unit(stage, number, result));
        return System.nanoTime() - flushed >= PATIENCE.toNanos();
    }

    /** JSON keeps every bit of a number, and NaN, which SQLite's own numbers would not. */
    void flush() {
        try (PreparedStatement insert = database().prepareStatement("INSERT INTO units VALUES (?, ?, ?)")) {
            for (Unit unit : held) {
                insert.setString(1, unit.stage());
                insert.setInt(2, unit.number());
                insert.setString(3, Json.RECORDS.writeValueAsString(unit.result()));
                insert.execute();
            }
            database().commit();
        } catch (SQLException e) {
            throw RunFolder.unsaved(place, e);
        }
        held.clear();
        flushed = System.nanoTime();
    }

    void close() throws IOException {
        try {
            if (database != null) {
                database.close();
                database = null;
            }
        } catch (SQLException e) {
            throw new IOException(e);
        }
    }

    void discard() throws IOException {
        close();
        for (String file : FILES) {
            Files.deleteIfExists(folder.resolve(file));
        }
    }
}
