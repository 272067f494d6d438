package org.generalab.report.page;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** A document as one offline HTML file, with each figure also as an SVG file. */
public final class Html {
    public static final String PAGE = "report.html";

    /** A figure as drawn. */
    public record Drawn(String number, String svg) {}

    private final Map<String, String> files = new TreeMap<>();
    private int figures;
    private int foldedFigures;

    private Html() {}

    /** The files by their paths. */
    public static Map<String, String> files(Document document) {
        Html html = new Html();
        StringOutput page = new StringOutput();
        TemplateEngine.createPrecompiled(
                        null, ContentType.Html, Html.class.getClassLoader(), "org.generalab.report.template")
                .render("page.jte", Map.of("document", document, "html", html), page);
        html.files.put(PAGE, page.toString());
        return html.files;
    }

    /** Draws and numbers the next figure, for the template. Folded ones are S1, S2, ... File names keep only plain letters and digits. */
    public Drawn draw(Block.Figure figure, boolean folded) {
        int number = folded ? ++foldedFigures : ++figures;
        String series = folded ? "S" : "";
        Drawn drawn = new Drawn(series + number, figure.svg().get());
        String name = figure.name()
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]+", "-")
                .replaceAll("^-|-$", "");
        files.put(String.format(Locale.ROOT, "figures/%s%02d-%.80s.svg", series, number, name), drawn.svg() + "\n");
        return drawn;
    }
}
