/** One line of the benchmark's report. Targets are on ratios from one run, so they hold on any machine. */
export interface Figure {
  readonly name: string
  readonly value: number
  /** `×`, `%`, `ms`, `µs`, `MB`, and so on. */
  readonly unit: string
  readonly atLeast?: number
  readonly atMost?: number
}

export const meetsTarget = ({ value, atLeast = -Infinity, atMost = Infinity }: Figure): boolean =>
  value >= atLeast && value <= atMost

export async function timeMs(work: () => unknown): Promise<number> {
  const start = performance.now()
  await work()
  return performance.now() - start
}

/** The best of each contender's own measurements. They take turns, so that a busy spell hits them alike. */
export async function bestOf<Name extends string>(
  rounds: number,
  contenders: Record<Name, () => number | Promise<number>>,
): Promise<Record<Name, number>> {
  const best = {} as Record<Name, number>
  for (let round = 0; round < rounds; round++) {
    for (const name of Object.keys(contenders) as Name[]) {
      globalThis.gc?.()
      const value = await contenders[name]()
      best[name] = round === 0 ? value : Math.min(best[name], value)
    }
  }
  return best
}
