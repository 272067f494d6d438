package org.generalab.threshold;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.ArithmeticUtils;

/**
 * Decides linear separability exactly. By Gordan's theorem, no hyperplane separates the categories just when some convex
 * combination of the signed points ±(x, 1) is zero. A simplex search for that combination either finds it, or ends with
 * dual values that are separating weights.
 *
 * <p>Floating-point solvers misjudge a few such problems, which would corrupt a count, so pivoting is in integers
 * (every entry is a determinant; Edmonds 1967), with Bland's rule against cycling.
 */
final class Separability {
    private Separability() {}

    /** A unit that is on for exactly the first category, if there is one. */
    static Optional<ThresholdUnit> separate(Dichotomy split) {
        int points = split.points().length;
        int rows = split.bits() + 2; // each weight, the bias, and Σ λ = 1
        int last = points + rows;
        long[][] tableau = new long[rows + 1][last + 1];
        long[] costs = tableau[rows];
        for (int r = 0; r < rows; r++) {
            for (int p = 0; p < points; p++) {
                long sign = split.isFirst(p) ? 1 : -1;
                tableau[r][p] = r == rows - 1 ? 1 : r == rows - 2 ? sign : sign * (split.points()[p] >> r & 1);
                costs[p] -= tableau[r][p];
            }
            tableau[r][points + r] = 1;
        }
        tableau[rows - 1][last] = 1;
        costs[last] = -1;
        int[] basis = IntStream.range(points, last).toArray();
        long denominator = 1;
        for (int column = entering(costs, points); column >= 0 && costs[last] != 0; column = entering(costs, points)) {
            int row = leaving(tableau, basis, column);
            denominator = pivot(tableau, row, column, denominator);
            basis[row] = column;
        }
        return costs[last] == 0
                ? Optional.empty()
                : Optional.of(fromDuals(Arrays.copyOfRange(costs, points, last - 1), denominator, split));
    }

    private static int entering(long[] costs, int points) {
        for (int p = 0; p < points; p++) {
            if (costs[p] < 0) {
                return p;
            }
        }
        return -1;
    }

    private static int leaving(long[][] tableau, int[] basis, int column) {
        int last = tableau[0].length - 1;
        int best = -1;
        for (int r = 0; r < basis.length; r++) {
            if (tableau[r][column] > 0) {
                long order = best < 0
                        ? -1
                        : cross(tableau[r][last], tableau[best][column], tableau[best][last], tableau[r][column]);
                best = order < 0 || (order == 0 && basis[r] < basis[best]) ? r : best;
            }
        }
        return best;
    }

    private static long pivot(long[][] tableau, int row, int column, long denominator) {
        long[] pivotRow = tableau[row];
        for (int r = 0; r < tableau.length; r++) {
            long factor = tableau[r][column];
            for (int c = 0; r != row && c < pivotRow.length; c++) {
                long entry = cross(tableau[r][c], pivotRow[column], factor, pivotRow[c]);
                tableau[r][c] = denominator == 1 ? entry : entry / denominator;
            }
        }
        return pivotRow[column];
    }

    private static long cross(long a, long b, long c, long d) {
        return Math.subtractExact(Math.multiplyExact(a, b), Math.multiplyExact(c, d));
    }

    private static ThresholdUnit fromDuals(long[] reducedCosts, long denominator, Dichotomy split) {
        long[] duals =
                Arrays.stream(reducedCosts).map(cost -> cost - denominator).toArray();
        long common = Math.max(1, Arrays.stream(duals).reduce(0, ArithmeticUtils::gcd));
        ThresholdUnit unit = new ThresholdUnit(
                Arrays.stream(duals, 0, split.bits())
                        .map(dual -> dual / common)
                        .boxed()
                        .toList(),
                -duals[split.bits()] / common);
        if (unit.on(split.points()) != split.first()) {
            throw new IllegalStateException("The simplex's weights do not separate the patterns");
        }
        return unit;
    }
}
