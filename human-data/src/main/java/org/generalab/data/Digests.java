package org.generalab.data;

import com.google.common.hash.Hashing;
import com.google.common.io.ByteSource;
import java.io.IOException;
import org.generalab.experiment.BadInput;

/** Checksums of inputs. */
public final class Digests {
    private Digests() {}

    public static String sha256(ByteSource bytes) {
        try {
            return bytes.hash(Hashing.sha256()).toString();
        } catch (IOException e) {
            throw new BadInput("A file cannot be read: " + e.getMessage(), e);
        }
    }
}
