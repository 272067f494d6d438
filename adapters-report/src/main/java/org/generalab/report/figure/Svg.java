package org.generalab.report.figure;

import com.google.common.xml.XmlEscapers;
import java.util.Locale;
import org.generalab.experiment.Text;

/** A drawing surface, in pixels from the top left. Its height is given last, when the content is known. */
final class Svg {
    static final int WIDTH = 900;
    static final int FONT = 12;
    static final String INK = "#1c1c1c";
    static final String FAINT = "#e2e2e2";

    /** Which part of a label stands at its x. */
    enum Anchor {
        START,
        MIDDLE,
        END
    }

    private final StringBuilder body = new StringBuilder();

    /** A generous estimate of a label's width in Helvetica or Arial. */
    static double width(String text, double size) {
        return size
                * text.codePoints()
                        .map(c -> c >= 0x2000 || "MWmw@%".indexOf(c) >= 0
                                ? 100
                                : Character.isUpperCase(c) ? 75 : " .,:;iljft|()".indexOf(c) >= 0 ? 34 : 59)
                        .sum()
                / 100.0;
    }

    /** A label, cut short if it would be wider than the room. */
    static String fitted(String text, double size, double room) {
        if (width(text, size) <= room) {
            return text;
        }
        int[] points = text.codePoints().limit(300).toArray();
        int count = points.length;
        while (count > 1 && width(new String(points, 0, count) + "…", size) > room) {
            count--;
        }
        return new String(points, 0, count) + "…";
    }

    static String number(double value) {
        long tenths = Math.round(value * 10);
        return tenths % 10 == 0
                ? Long.toString(tenths / 10)
                : (tenths < 0 ? "-" : "") + Math.abs(tenths / 10) + "." + Math.abs(tenths % 10);
    }

    static String box(double x, double y, double width, double height) {
        return "M" + number(x) + " " + number(y) + "H" + number(x + width) + "V" + number(y + height) + "H" + number(x)
                + "z";
    }

    static String segment(double x1, double y1, double x2, double y2) {
        return "M" + number(x1) + " " + number(y1) + "L" + number(x2) + " " + number(y2);
    }

    void fill(CharSequence path, String colour, double opacity) {
        body.append("<path d=\"")
                .append(path)
                .append("\" fill=\"")
                .append(colour)
                .append(opacity < 1 ? "\" opacity=\"" + Text.plain(opacity) : "")
                .append("\"/>");
    }

    void stroke(CharSequence path, String colour, double thickness, boolean dashed) {
        body.append("<path d=\"")
                .append(path)
                .append("\" fill=\"none\" stroke=\"")
                .append(colour)
                .append("\" stroke-width=\"")
                .append(number(thickness))
                .append(dashed ? "\" stroke-dasharray=\"5 4" : "")
                .append("\"/>");
    }

    void line(double x1, double y1, double x2, double y2, String colour) {
        stroke(segment(x1, y1, x2, y2), colour, 1, false);
    }

    /** A label whose middle is at height y. */
    void text(String text, double x, double y, Anchor anchor, double size, String colour) {
        label(
                text,
                "x=\"" + number(x) + "\" y=\"" + number(y + 0.35 * size) + "\" fill=\"" + colour + "\"",
                anchor,
                size);
    }

    void text(String text, double x, double y, Anchor anchor) {
        text(text, x, y, anchor, FONT, INK);
    }

    void title(String text, double x, double y, double room) {
        label(
                fitted(text, FONT * 1.1, room),
                "x=\"" + number(x) + "\" y=\"" + number(y + 0.35 * FONT) + "\" font-weight=\"bold\"",
                Anchor.START,
                FONT);
    }

    /** A label that reads upwards, centred on x. */
    void upright(String text, double x, double y, Anchor anchor, double size) {
        label(
                text,
                "transform=\"translate(" + number(x + 0.35 * size) + " " + number(y) + ") rotate(-90)\"",
                anchor,
                size);
    }

    private void label(String text, String placement, Anchor anchor, double size) {
        body.append("<text ")
                .append(placement)
                .append(
                        anchor == Anchor.START
                                ? ""
                                : " text-anchor=\"" + anchor.name().toLowerCase(Locale.ROOT) + "\"")
                .append(size == FONT ? "" : " font-size=\"" + number(size) + "\"")
                .append('>')
                .append(XmlEscapers.xmlContentEscaper().escape(text))
                .append("</text>");
    }

    String finish(double height) {
        String size = WIDTH + "\" height=\"" + number(Math.ceil(height));
        return "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" width=\"" + size + "\" viewBox=\"0 0 " + WIDTH
                + " " + number(Math.ceil(height))
                + "\" font-family=\"Helvetica, Arial, Liberation Sans, sans-serif\" font-size=\"" + FONT + "\" fill=\""
                + INK + "\"><rect width=\"" + size + "\" fill=\"#fff\"/>" + body + "</svg>";
    }
}
