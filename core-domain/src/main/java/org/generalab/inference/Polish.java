package org.generalab.inference;

import java.util.Arrays;
import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.exception.MathIllegalStateException;
import org.apache.commons.math3.optim.InitialGuess;
import org.apache.commons.math3.optim.MaxEval;
import org.apache.commons.math3.optim.SimpleBounds;
import org.apache.commons.math3.optim.nonlinear.scalar.GoalType;
import org.apache.commons.math3.optim.nonlinear.scalar.ObjectiveFunction;
import org.apache.commons.math3.optim.nonlinear.scalar.noderiv.BOBYQAOptimizer;

/** A short local search of a unit cube from a good point, by Powell's BOBYQA, for a loss that is dear to work out. */
public final class Polish {
    private static final double FIRST_STEP = 0.1;
    private static final double LAST_STEP = 0.01;
    private static final int TRIES_A_DIMENSION = 16;

    private Polish() {}

    /** The best point that it tried, which may be the start. The start's loss must be finite. */
    public static Evolution.Tried from(Evolution.Tried start, ToDoubleFunction<double[]> loss) {
        int dimensions = start.point().length;
        int padded = Math.max(2, dimensions); // the method needs two
        Evolution.Tried[] best = {start};
        double[] ones = new double[padded];
        Arrays.fill(ones, 1);
        try {
            new BOBYQAOptimizer(2 * padded + 1, FIRST_STEP, LAST_STEP)
                    .optimize(
                            new ObjectiveFunction(at -> {
                                double[] point = Arrays.copyOf(at, dimensions);
                                double value = loss.applyAsDouble(point);
                                best[0] = value < best[0].loss() ? new Evolution.Tried(point, value) : best[0];
                                return Double.isFinite(value) ? value : 2 * start.loss();
                            }),
                            GoalType.MINIMIZE,
                            new InitialGuess(Arrays.copyOf(start.point(), padded)),
                            new SimpleBounds(new double[padded], ones),
                            new MaxEval(TRIES_A_DIMENSION * padded));
            return best[0];
        } catch (MathIllegalStateException outOfTriesOrSteps) {
            return best[0];
        }
    }
}
