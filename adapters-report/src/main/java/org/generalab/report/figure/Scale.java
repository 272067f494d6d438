package org.generalab.report.figure;

import java.math.BigDecimal;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import org.generalab.experiment.Text;

/** Maps values from {@code low} to {@code high} onto pixels from {@code start} to {@code end}. */
record Scale(double low, double high, double start, double end, boolean logarithmic) {
    /** A linear scale that covers a range and ends on round numbers. */
    static Scale covering(double low, double high, double start, double end) {
        double top = high > low ? high : low + 1;
        double step = step(top - low, 6);
        return new Scale(Math.floor(low / step + 1e-9) * step, Math.ceil(top / step - 1e-9) * step, start, end, false);
    }

    double at(double value) {
        double share =
                logarithmic ? StrictMath.log(value / low) / StrictMath.log(high / low) : (value - low) / (high - low);
        return start + (end - start) * (high > low ? Math.max(0, Math.min(1, share)) : 0.5);
    }

    /** Round values that are at least {@code room} pixels apart, with their labels. */
    SortedMap<Double, String> ticks(double room) {
        SortedMap<Double, String> ticks = new TreeMap<>();
        int most = Math.max(2, (int) (Math.abs(end - start) / room));
        if (logarithmic) {
            double last = Double.NEGATIVE_INFINITY;
            int[] digits = StrictMath.log10(high / low) * 3 <= most ? new int[] {1, 2, 5} : new int[] {1};
            for (int power = (int) Math.floor(StrictMath.log10(low)); power <= StrictMath.log10(high); power++) {
                for (int digit : digits) {
                    double value = BigDecimal.valueOf(digit, -power).doubleValue();
                    if (value >= low && value <= high && Math.abs(at(value) - last) >= room * 0.7) {
                        ticks.put(value, Text.fixed(value, Math.max(0, -power)));
                        last = at(value);
                    }
                }
            }
            return ticks;
        }
        double step = step(high > low ? high - low : 1, most);
        while (high > low && most < 12 && Math.floor(high / step + 1e-9) <= Math.ceil(low / step - 1e-9)) {
            step = step(high - low, ++most); // one label alone would give no scale
        }
        int decimals = (int) Math.max(0, -Math.floor(StrictMath.log10(step) + 1e-9));
        for (long k = (long) Math.ceil(low / step - 1e-9); (double) k * step <= high + step * 1e-9; k++) {
            ticks.put((double) k * step, Text.fixed((double) k * step, decimals));
        }
        return ticks;
    }

    private static double step(double range, int most) {
        double power = StrictMath.pow(10, Math.floor(StrictMath.log10(range / most)));
        return DoubleStream.of(1, 2, 5, 10)
                .map(digit -> digit * power)
                .filter(step -> range / step <= most + 1e-9)
                .findFirst()
                .orElse(10 * power);
    }
}
