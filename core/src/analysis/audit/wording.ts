import { counted, figure } from '../../problems/index.ts'
import type { FearAudit } from './audit-fear.ts'
import type { Hotspot } from './hotspots.ts'
import type { FaultKind } from './kinds.ts'

/** A value of a hotspot or a heat map, with its unit. */
export const amountOf = (kind: FaultKind, value: number): string =>
  kind === 'frozen' ? `${figure(value / 1000, 1)} s` : `${figure(value * 100, 0)}%`

export function describeHotspot({ kind, value, flatValue, example: { name } }: Hotspot): string {
  const [amount, flat] = [amountOf(kind, value), amountOf(kind, flatValue)]
  switch (kind) {
    case 'no-way-back':
      return `${amount} of fears go down where there is no way back.`
    case 'through-barrier':
      return `${amount} of fears go through a barrier, such as ${name === undefined ? "the map's geometry" : `the closed door "${name}"`}.`
    case 'keep-out':
      return `${amount} of fears cross the edge of a zone, such as "${name!}".`
    case 'frozen':
      return `A victim is frozen for ${amount} a fear, against ${flat} on open ground.`
    case 'fallback':
      return `${amount} of fears fall back to sourceless, against ${flat} on open ground.`
  }
}

/** What was tried. */
export function describeAudit({ samples, sampling, islands, settings, fear }: FearAudit): string {
  return (
    `${counted(samples, 'fear')} of ${figure(settings.fearMs / 1000)} s at ${counted(sampling.spots.length, 'spot')}, ` +
    `${figure(sampling.spacingYards)} yd apart on ${counted(islands, 'island')}, with the ${fear.profile} profile. ` +
    (settings.agent === settings.victimAgent
      ? `Fear and victim share the agent "${settings.agent}", so no cliff can show: that takes a stricter agent for the victim.`
      : `Fear paths on the agent "${settings.agent}", and the victim walks back as "${settings.victimAgent}".`)
  )
}
