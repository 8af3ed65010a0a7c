import type { Tuning } from '../../tuning/index.ts'
import { FALLBACK, starvedSpells, type StarvedSpell } from '../starvation.ts'
import type { History } from './history.ts'
import type { Symptom } from './symptom.ts'
import { ranked } from './wording.ts'

export function starvationSymptoms(history: History, tuning: Tuning): Symptom[] {
  return starvedSpells(history, tuning).map((spell) => ({
    code: 'starved',
    actor: history.track.id,
    sources: [spell.source, spell.by],
    complaint: `starves ${spell.source}, which keeps losing to ${spell.by}`,
    remedy: remedyFor(spell, tuning),
    isFault: false,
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
    return `They tie at ${tuning.priorities[by]!}, and ${by} never lets go. Raise the one that should win.`
  if (loser.behaviour === FALLBACK && !isInPlace)
    return `${by} keeps the bot out of reach of its target. Check the place that ${asker} asks for.`
  return `Raise ${ranked(source, tuning)} above ${ranked(by, tuning)} if it should win, or have ${asker} let go sooner.`
}
