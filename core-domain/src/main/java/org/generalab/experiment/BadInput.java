package org.generalab.experiment;

/** Something that the user can mend. The message gives the cause, the place and the remedy. */
public final class BadInput extends RuntimeException {
    private static final long serialVersionUID = 1;

    public BadInput(String message) {
        super(message);
    }

    public BadInput(String message, Throwable cause) {
        super(message, cause);
    }
}
