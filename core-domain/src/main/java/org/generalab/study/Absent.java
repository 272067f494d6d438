package org.generalab.study;

/** A model that cannot take the design. */
public record Absent(String model, String reason) {}
