// What befell the actors of a clip and the place that they were in, as a scenario's events.
import type { Command } from '../../runtime/commands/index.ts'
import { CONTROL_KINDS } from '../../runtime/status-effects/index.ts'
import { groundDistance, toLocal, toShownWorld, type Area } from '../../space/index.ts'
import { NEARBY_YARDS, type Member } from './cast.ts'
import { governing, presenceOf, stintsOf, timeOf, type Clip } from './clip.ts'

export type TimedCommand = { readonly atMs: number } & Command

/** For a recording that says that an actor was in a hazard, and not where the hazard lay. */
const GUESSED_HAZARD_YARDS = 3

export function controlsOn(clip: Clip, { track }: Member, cast: readonly Member[]): TimedCommand[] {
  return stintsOf(
    presenceOf(clip, track),
    (frame) => CONTROL_KINDS[governing(track, 'controls', frame)],
  ).flatMap(({ value: aura, from, until }) => {
    if (!aura) return []
    const caster = aura === 'fear' && clip.footage.actors[governing(track, 'casters', from)]
    return {
      atMs: timeOf(clip, from),
      type: 'aura',
      aura,
      target: track.id,
      caster: cast.find((member) => member.track === caster)?.track.id,
      durationMs: timeOf(clip, until) - timeOf(clip, from),
    }
  })
}

export function leavingOf(clip: Clip, { track }: Member): TimedCommand[] {
  const [, last] = presenceOf(clip, track)
  return last + 1 < clip.last ? [{ atMs: timeOf(clip, last + 1), type: 'remove', actor: track.id }] : []
}

export function areasIn(clip: Clip, type: 'hazard' | 'obstacle', areas: readonly Area[]): TimedCommand[] {
  const { level, footage, problem, first, last } = clip
  const place = toLocal(level.frame, problem.position)
  const [startMs, endMs] = [first * footage.tickMs, last * footage.tickMs]
  return areas.flatMap(({ centre, radiusYards, fromMs, untilMs }) => {
    const atMs = Math.round(Math.max(fromMs, startMs) - startMs)
    const durationMs = Math.round(Math.min(untilMs, endMs) - startMs) - atMs
    if (durationMs < footage.tickMs || groundDistance(centre, place) > radiusYards + 2 * NEARBY_YARDS)
      return []
    return { atMs, type, position: toShownWorld(level.frame, centre), radiusYards, durationMs }
  })
}

export function guessedHazard({ level, footage, problem }: Clip): Area {
  const { position, atMs, untilMs = atMs } = problem
  return {
    centre: toLocal(level.frame, position),
    radiusYards: GUESSED_HAZARD_YARDS,
    fromMs: atMs - footage.originMs,
    untilMs: untilMs - footage.originMs,
  }
}

/** Each door as it stood at the start, where the project has it otherwise, and each change from then on. */
export function doorsIn({ level, footage, first, last }: Clip): TimedCommand[] {
  const [startMs, endMs] = [first * footage.tickMs, last * footage.tickMs]
  return level.doors.flatMap(({ id: door, startsOpen }) => {
    const changes = footage.doors.filter((change) => change.door === door)
    const before = changes.findLast(({ atMs }) => atMs <= startMs)
    return [
      ...(before && before.open !== startsOpen ? [{ atMs: startMs, open: before.open }] : []),
      ...changes.filter(({ atMs }) => atMs > startMs && atMs <= endMs - footage.tickMs),
    ].map(({ atMs, open }) => ({ atMs: Math.round(atMs - startMs), type: 'door', door, open }) as const)
  })
}
