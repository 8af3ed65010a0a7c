import type { Tuning } from '../../../runtime/tuning/index.ts'
import type { Meter } from '../detectors/meter.ts'
import { FALLBACK, type StarvedSpell } from '../detectors/starvation.ts'
import { ranked } from '../wording.ts'
import type { Symptom } from './symptom.ts'

export function starvationSymptoms({ starvation }: Meter, tuning: Tuning): Symptom[] {
  return starvation.spells.map((spell) => ({
    code: 'starved',
    sources: [spell.loser.source, spell.loser.blockedBy!],
    complaint: `starves ${spell.loser.source}, which keeps losing to ${spell.loser.blockedBy!}`,
    remedy: remedyFor(spell, tuning),
    isFault: false,
    position: spell.position,
    atMs: spell.fromMs,
    untilMs: spell.fromMs + spell.forMs,
  }))
}

function remedyFor({ loser, winner, isInPlace }: StarvedSpell, tuning: Tuning): string {
  const { source, blockedBy: by = '' } = loser
  const asker = winner?.behaviour ?? 'the scenario'
  if (loser.isBlockedByForce)
    return `${by} was forced, so no priority gets past it. Have ${asker} cancel it sooner.`
  if (loser.outcome === 'queued')
    return `They tie, and ${ranked(by, tuning)} never lets go. Raise the one that should win.`
  if (loser.behaviour === FALLBACK && !isInPlace)
    return `${by} keeps the bot out of reach of its target. Check the place that ${asker} asks for.`
  return `Raise ${ranked(source, tuning)} above ${ranked(by, tuning)} if it should win, or have ${asker} let go sooner.`
}
