import { UNITS_PER_YARD, type Bounds } from '../space/index.ts'

const UNITS = Object.values(UNITS_PER_YARD)
const RATIOS = UNITS.flatMap((to) => UNITS.map((from) => to / from))
/** Exporters round. */
const SLACK = 1e-4

/** If a file holds the same map as before in some unit, how many times larger its numbers are: 100 from m to cm. */
export function unitChangeBetween(before: Bounds, after: Bounds): number | undefined {
  const [was, is] = [
    [...before.min, ...before.max],
    [...after.min, ...after.max],
  ]
  const slack = SLACK * Math.max(...is.map(Math.abs))
  return RATIOS.find((ratio) => was.every((part, at) => Math.abs(part * ratio - is[at]!) <= slack))
}
