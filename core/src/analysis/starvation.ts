import type { ActorMetrics, DecisionLog } from '../trace/index.ts'
import type { Tuning } from '../tuning/index.ts'

export type StarvedSpell = ActorMetrics['starved'][number]

/** Every spell in which a source kept asking and kept losing for long enough to be starved, in order. */
export function starvedSpells(log: DecisionLog, actorIndex: number, tuning: Tuning): StarvedSpell[] {
  const { timesMs, rulings } = log.actors[actorIndex]!
  const spells: StarvedSpell[] = []
  const open = new Map<string, { source: string; by: string; fromMs: number; forMs: number } | undefined>()
  const close = (spell: StarvedSpell | undefined): void => {
    if (spell && spell.forMs >= tuning.metrics.starvedMs) spells.push(spell)
  }

  for (let entry = 0; entry < timesMs.length; entry++) {
    const ruling = log.rulings[rulings[entry]!]!
    if (ruling.type !== 'request') continue
    const { source, blockedBy: by } = ruling
    const atMs = timesMs[entry]!
    const spell = open.get(source)
    // A source that is silent for longer than a request may wait has stopped asking.
    if (spell && by !== undefined && atMs - spell.fromMs - spell.forMs <= tuning.arbiter.queueTimeoutMs) {
      spell.by = by
      spell.forMs = atMs - spell.fromMs
    } else if (spell !== undefined || by !== undefined) {
      close(spell)
      open.set(source, by === undefined ? undefined : { source, by, fromMs: atMs, forMs: 0 })
    }
  }
  open.forEach(close)
  return spells.sort((a, b) => a.fromMs - b.fromMs)
}

export function longestOfEachSource(spells: readonly StarvedSpell[]): StarvedSpell[] {
  const longest = new Map<string, StarvedSpell>()
  for (const spell of spells)
    if (spell.forMs >= (longest.get(spell.source)?.forMs ?? 0)) longest.set(spell.source, spell)
  return [...longest.values()]
}
