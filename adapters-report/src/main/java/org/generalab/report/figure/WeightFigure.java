package org.generalab.report.figure;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.generalab.experiment.Text;
import org.generalab.network.Architecture;

/** Networks' weights as Hinton diagrams: a square's area is a weight's size, and its colour the sign. */
public final class WeightFigure {
    /** One network's weights, laid out as {@link Architecture} says. */
    public record Panel(String title, double[] weights) {}

    private WeightFigure() {}

    /** A row for each first-layer unit: its weights from the inputs, its bias, and its weights to the outputs. */
    public static String draw(Architecture shape, List<Panel> panels) {
        Svg svg = new Svg();
        double largest = panels.stream()
                .flatMapToDouble(panel -> Arrays.stream(panel.weights()))
                .map(Math::abs)
                .max()
                .orElse(1);
        double top = new Legend(svg, 0)
                .swatch("positive", Style.of(0).colour())
                .swatch(
                        "negative (a full square is " + Text.fixed(largest, 1) + ")",
                        Style.of(1).colour())
                .bottom();
        List<String> columns = new ArrayList<>(
                IntStream.rangeClosed(1, shape.inputs()).mapToObj(i -> "x" + i).toList());
        columns.add("bias");
        IntStream.rangeClosed(1, shape.hidden() == 0 ? 0 : shape.outputs())
                .forEach(k -> columns.add(shape.outputs() == 1 ? "out" : "out" + k));
        int rows = shape.firstLayer() + (shape.hidden() == 0 ? 0 : 1);
        double cell = Math.min(14, Math.min((Svg.WIDTH - 30.0) / columns.size(), 600.0 / rows));
        double width = Math.max(96, cell * columns.size() + 22);
        double height = cell * rows + 62;
        int across = Math.max(1, (int) (Svg.WIDTH / width));
        StringBuilder[] bySign = {new StringBuilder(), new StringBuilder()};
        for (int p = 0; p < panels.size(); p++) {
            int line = p / across;
            double x = 4 + p % across * width;
            double y = top + line * height + 52;
            svg.title(panels.get(p).title(), x, y - 42, width - 8);
            svg.fill(Svg.box(x, y, cell * columns.size(), cell * rows), "#f1f1f1", 1);
            for (int c = 0; c < columns.size(); c++) {
                if (cell >= 11) {
                    svg.upright(columns.get(c), x + (c + 0.5) * cell, y - 3, Svg.Anchor.START, 9);
                }
                for (int r = 0; r < rows; r++) {
                    double weight = weight(shape, panels.get(p).weights(), r, c);
                    double side = cell * Math.sqrt(Math.abs(weight) / largest);
                    bySign[weight > 0 ? 0 : 1].append(
                            Svg.box(x + (c + 0.5) * cell - side / 2, y + (r + 0.5) * cell - side / 2, side, side));
                }
            }
        }
        svg.fill(bySign[0], Style.of(0).colour(), 1);
        svg.fill(bySign[1], Style.of(1).colour(), 1);
        return svg.finish(top + Math.ceil((double) panels.size() / across) * height);
    }

    /** Below the hidden units, the last row holds only the outputs' biases. */
    private static double weight(Architecture shape, double[] weights, int row, int column) {
        int perUnit = shape.inputs() + 1;
        if (column < perUnit) {
            return row < shape.firstLayer() ? weights[row * perUnit + column] : 0;
        }
        return weights[shape.hidden() * perUnit + (column - perUnit) * (shape.hidden() + 1) + row];
    }
}
