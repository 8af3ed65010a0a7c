/** With fewer pairs, equal differences are too often chance for any interval to be believed. */
export const FEWEST_SEEDS = 3

/** The normal distribution's 97.5th percentile, and Student's t's for 2 to 4 degrees of freedom. */
const Z = 1.959964
const T_FOR_FEW = [4.302653, 3.182446, 2.776445]

export type Interval = readonly [low: number, high: number]

export const mean = (values: readonly number[]): number =>
  values.reduce((total, value) => total + value, 0) / values.length

/** The 95% confidence interval of the mean of paired differences, by Student's t. */
export function intervalOf(differences: readonly number[]): Interval | undefined {
  const count = differences.length
  if (count < FEWEST_SEEDS) return undefined
  const centre = mean(differences)
  const squares = differences.map((value) => (value - centre) * (value - centre))
  const margin = tQuantile(count - 1) * Math.sqrt(mean(squares) / (count - 1))
  return [centre - margin, centre + margin]
}

/** Which way an interval says that a value went: 0 where it cannot tell. */
export function signOf(interval: Interval | undefined): -1 | 0 | 1 {
  if (!interval) return 0
  return interval[0] > 0 ? 1 : interval[1] < 0 ? -1 : 0
}

/** From five degrees of freedom, the Cornish-Fisher expansion is right to three decimals. */
function tQuantile(freedom: number): number {
  const square = Z * Z
  const terms = [
    (square + 1) / 4,
    ((5 * square + 16) * square + 3) / 96,
    (((3 * square + 19) * square + 17) * square - 15) / 384,
    ((((79 * square + 776) * square + 1482) * square - 1920) * square - 945) / 92_160,
  ]
  return T_FOR_FEW[freedom - 2] ?? Z * (1 + terms.reduceRight((sum, term) => (sum + term) / freedom, 0))
}
