/** The normal distribution's 97.5th percentile: 95 % lies within this many deviations. */
export const Z_95 = 1.959964;

/** From the tables, for 1 to 4 degrees of freedom, where the series below is poor. */
const FEW_DEGREES = [12.7062, 4.3027, 3.1824, 2.7764];

/** So that a count which is 2 but for rounding has its one degree of freedom. */
const ROUNDING = 1e-9;

/** The same for Student's t, by Abramowitz and Stegun 26.7.5. Infinite below one degree of freedom. */
export function student95(degrees: number): number {
  const whole = Math.floor(degrees + ROUNDING);
  if (whole < 1) return Infinity;
  const [below, above] = [FEW_DEGREES[whole - 1], FEW_DEGREES[whole]];
  // Between two entries, the logarithm of t is nearly straight in 1 / degrees.
  if (below && above) return below * (above / below) ** ((whole + 1) * (1 - whole / degrees));
  const z = Z_95;
  return (
    z +
    (z ** 3 + z) / (4 * degrees) +
    (5 * z ** 5 + 16 * z ** 3 + 3 * z) / (96 * degrees ** 2) +
    (3 * z ** 7 + 19 * z ** 5 + 17 * z ** 3 - 15 * z) / (384 * degrees ** 3) +
    (79 * z ** 9 + 776 * z ** 7 + 1482 * z ** 5 - 1920 * z ** 3 - 945 * z) / (92160 * degrees ** 4)
  );
}
