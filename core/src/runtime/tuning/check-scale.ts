import { DroverError } from '../../problems/index.ts'

/** A tuning's lengths are in yards. Without the scale, every comparison with them would quietly be false. */
export function checkScale(worldUnitsPerYard: number): void {
  if (Number.isFinite(worldUnitsPerYard) && worldUnitsPerYard > 0) return
  throw new DroverError({
    code: 'bad-scale',
    message: `worldUnitsPerYard cannot be ${worldUnitsPerYard}.`,
    remedy: 'Give how many world units make a yard: 1 for yards, 0.9144 for metres, 91.44 for centimetres.',
  })
}
