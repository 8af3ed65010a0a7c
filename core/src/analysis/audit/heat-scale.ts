import type { FearAudit } from './audit-fear.ts'
import type { FaultKind } from './kinds.ts'
import { amountOf } from './wording.ts'

export interface HeatScale {
  /** From the mildest. Each holds the values above the last one's, up to its own. */
  readonly steps: readonly { readonly colour: string; readonly label: string }[]
  /** The index of a value's step, or -1 for one that is no worse than flat ground. */
  stepOf(value: number): number
}

/** Lighter is worse, so the order survives colour blindness and grey print. */
export const HEAT_COLOURS = ['#6a2c91', '#b5367a', '#ee5b5e', '#fea16e', '#fcf3a8']

export function heatScaleOf({ heat }: Pick<FearAudit, 'heat'>, kind: FaultKind): HeatScale {
  const most = heat[kind].reduce((top, value) => Math.max(top, value), 0)
  // Shares always run to 100%, so that two maps can be compared. Time runs to a round figure above the worst.
  const width =
    kind === 'frozen'
      ? Math.max(2, Math.ceil(most / HEAT_COLOURS.length / 100)) * 100
      : 1 / HEAT_COLOURS.length
  return {
    steps: HEAT_COLOURS.map((colour, step) => ({ colour, label: `+${amountOf(kind, (step + 1) * width)}` })),
    stepOf: (value) => Math.max(-1, Math.min(HEAT_COLOURS.length, Math.ceil(value / width - 1e-4)) - 1),
  }
}
