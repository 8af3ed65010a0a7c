import { counted, figure } from '../../problems/index.ts'
import { SERVERS } from '../../runtime/navigation/index.ts'
import { WAY_BACK_YARDS } from '../judge/index.ts'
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
    case 'into-magma':
      return `${amount} of fears run into magma or slime.`
    case 'keep-out':
      return `${amount} of fears cross the edge of a zone, such as "${name!}".`
    case 'frozen':
      return `A victim is frozen for ${amount} a fear, against ${flat} on open ground.`
    case 'fallback':
      return `${amount} of fears fall back to sourceless, against ${flat} on open ground.`
  }
}

/** What was tried. */
export function describeAudit(audit: FearAudit): string {
  const { samples, sampling, islands, settings, fear, server } = audit
  const { zone, region } = settings
  const place =
    zone === undefined ? (region ? ` in the region ${region.join()}` : '') : ` in the zone "${zone}"`
  const tried =
    `${counted(samples, 'fear')} of ${figure(settings.fearMs / 1000)} s at ${counted(sampling.spots.length, 'spot')}${place}, ` +
    `${figure(sampling.spacingYards)} yd apart on ${counted(islands, 'island')}, with the ${fear.profile} profile.`
  const paths =
    server &&
    `Paths are found as ${SERVERS[server].title} finds them${server === fear.profile ? '' : `, but its fear takes fear.profile "${server}"`}.`
  return [tried, paths, describeWayBack(audit)].filter(Boolean).join(' ')
}

function describeWayBack({ settings: { agent, victimAgent }, playerSlopeDegrees }: FearAudit): string {
  if (playerSlopeDegrees !== undefined)
    return `The victim cannot walk up ground over ${figure(playerSlopeDegrees)}°, and looks for a way back within ${WAY_BACK_YARDS} yd.`
  return agent === victimAgent
    ? `Fear and victim share the agent "${agent}", so no cliff can show: that takes a stricter agent for the victim.`
    : `Fear paths on the agent "${agent}", and the victim walks back as "${victimAgent}".`
}
