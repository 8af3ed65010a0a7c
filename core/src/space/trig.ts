// Math.sin and its kin give different last bits in different engines, and a replay must agree everywhere.
// These use only + - * / and sqrt, which IEEE 754 fixes exactly. They are good to about 1e-15.

const QUARTER_TURN = Math.PI / 2
const SERIES_TERMS = 11

export const radians = (degrees: number): number => (degrees * Math.PI) / 180
export const degrees = (radians: number): number => (radians * 180) / Math.PI

export const sin = (angle: number): number => sineAfterQuarterTurns(angle, 0)
export const cos = (angle: number): number => sineAfterQuarterTurns(angle, 1)

function sineAfterQuarterTurns(angle: number, extraTurns: number): number {
  const turns = Math.round(angle / QUARTER_TURN)
  const rest = angle - turns * QUARTER_TURN
  const quadrant = (turns + extraTurns) & 3
  const value = quadrant & 1 ? taylor(rest * rest, 0) : rest * taylor(rest * rest, 1)
  return quadrant & 2 ? 0 - value : value
}

/** The series of cos x (offset 0) or of sin x / x (offset 1), for |x| up to π/4. */
function taylor(square: number, offset: number): number {
  let sum = 1
  for (let power = 16 + offset; power > 1; power -= 2) sum = 1 - (sum * square) / (power * (power - 1))
  return sum
}

export function atan2(y: number, x: number): number {
  if (x === 0 && y === 0) return 0
  const [across, up] = [Math.abs(x), Math.abs(y)]
  const acute = up > across ? QUARTER_TURN - smallAtan(across / up) : smallAtan(up / across)
  const upper = x < 0 ? Math.PI - acute : acute
  return y < 0 ? -upper : upper
}

/** For tangents from 0 to 1. Halving the angle twice brings it to where the series is short. */
function smallAtan(tangent: number): number {
  const half = tangent / (1 + Math.sqrt(1 + tangent * tangent))
  const quarter = half / (1 + Math.sqrt(1 + half * half))
  let sum = 0
  for (let term = SERIES_TERMS; term >= 0; term--) sum = 1 / (2 * term + 1) - sum * quarter * quarter
  return 4 * quarter * sum
}
