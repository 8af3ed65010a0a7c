import { figure } from '@drover/core/internal/problems'
import {
  baseHeading,
  fearConsequences,
  legRange,
  pathLimitsOf,
  quietBandOf,
  type LegRange,
} from '@drover/core/internal/runtime/fear'
import type { FearSettings } from '@drover/core/internal/runtime/tuning'
import { alongHeading, degrees } from '@drover/core/internal/space'
import type { ReactNode } from 'react'

const [WIDTH, HEIGHT] = [360, 196]
const CASTER = { x: 24, y: 86 }
/** From +X, the way that the victims face where facing counts. */
const FACING_DEGREES = -60

/** A victim in each band, fanned out round the caster so that their legs overlap little. */
function victimsOf(fear: FearSettings): { distanceYards: number; bearing: number; range: LegRange }[] {
  const { fromYards: from, toYards: to } = quietBandOf(fear)
  const places = [
    { distanceYards: from * 0.35, bearing: 0.5 },
    { distanceYards: (from + to) / 2, bearing: 0.01 },
    { distanceYards: to + (to - from) * (fear.farHeading === 'toward' ? 1.7 : 1.3), bearing: 0.1 },
  ]
  return places.map((place) => ({ ...place, range: legRange(fear, place.distanceYards) }))
}

/** The bands from above, to scale, with the ground on which each victim's next leg may end. */
export function BandDiagram({ fear }: { fear: FearSettings }): ReactNode {
  const victims = victimsOf(fear)
  const { fromYards, toYards } = quietBandOf(fear)
  const { distanceYards: farYards, range: far } = victims.at(-1)!
  const pixelsPerYard = Math.min(
    far.heading === 'toward'
      ? (WIDTH - CASTER.x - 30) / farYards
      : (WIDTH - CASTER.x - 4) / (farYards + far.maxYards),
    (CASTER.y - 4) / victims[1]!.range.maxYards,
  )
  const [inner, outer] = [fromYards * pixelsPerYard, toYards * pixelsPerYard]
  const deadFrom = (fearConsequences(fear).alwaysTooShort?.fromYards ?? fromYards) * pixelsPerYard
  return (
    <figure className="band-diagram">
      <svg
        viewBox={`${-CASTER.x} ${-CASTER.y} ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label="The fear bands round a caster"
      >
        <circle className="quiet-band" r={(inner + outer) / 2} strokeWidth={outer - inner} />
        <circle className="dead-ring" r={(deadFrom + inner) / 2} strokeWidth={inner - deadFrom} />
        {[fromYards, toYards].map((yards, index) => (
          <Edge key={index} yards={yards} radius={yards * pixelsPerYard} />
        ))}
        {victims.map(({ distanceYards, bearing, range }, index) => (
          <Victim
            key={index}
            radius={distanceYards * pixelsPerYard}
            bearing={bearing}
            range={range}
            fear={fear}
            pixelsPerYard={pixelsPerYard}
          />
        ))}
        <path className="caster" d="M0-6 6 0 0 6-6 0Z" />
        <text y={-12}>caster</text>
        {(far.heading === 'mirrored' || fear.addsFacing) && (
          <text className="key" x={WIDTH - CASTER.x - 6} y={12 - CASTER.y}>
            dashed: the reference · +X →
          </text>
        )}
      </svg>
      <figcaption>
        {victims.map(({ range }, index) => (
          <span key={index} className={range.band}>
            <b>{range.band}</b> {figure(range.minYards, 1)}–{figure(range.maxYards, 1)} yd
            <br />
            {range.heading === 'any' ? 'any heading' : `${range.heading} ±${figure(range.spreadDegrees, 1)}°`}
          </span>
        ))}
      </figcaption>
    </figure>
  )
}

function Edge({ yards, radius }: { yards: number; radius: number }): ReactNode {
  const y = Math.min(radius * 0.92, HEIGHT - CASTER.y - 9)
  return (
    <>
      <circle className="edge" r={radius} />
      <text x={Math.sqrt(radius * radius - y * y)} y={y + 3}>
        {figure(yards)} yd
      </text>
    </>
  )
}

function Victim(props: {
  radius: number
  bearing: number
  range: LegRange
  fear: FearSettings
  pixelsPerYard: number
}): ReactNode {
  const { radius, bearing, range, fear, pixelsPerYard } = props
  const place = alongHeading([0, 0, 0], bearing, radius)
  const headingOf = (heading: LegRange['heading']): number =>
    degrees(baseHeading({ ...range, heading }, [0, 0, 0], place, 'y-up'))
  const isAimed = range.heading !== 'any'
  const addsFacing = isAimed && fear.addsFacing
  const [shortest, longest] = [range.minYards * pixelsPerYard, range.maxYards * pixelsPerYard]
  const allowed = Math.max(shortest, Math.min(longest, pathLimitsOf(fear).maxYards * pixelsPerYard))
  return (
    <g className={`victim ${range.band}`} transform={`translate(${place[0]} ${place[2]})`}>
      {(addsFacing || range.heading === 'mirrored') && (
        <path
          className="reference"
          transform={`rotate(${headingOf(range.band === 'far' ? 'toward' : 'away')})`}
          d={sector(shortest, longest, range.spreadDegrees)}
        />
      )}
      <g transform={`rotate(${headingOf(range.heading) + (addsFacing ? FACING_DEGREES : 0)})`}>
        <path className="legs" d={sector(shortest, allowed, range.spreadDegrees)} />
        {allowed < longest && (
          <path className="legs refused" d={sector(allowed, longest, range.spreadDegrees)}>
            <title>Too long, and refused</title>
          </path>
        )}
        {isAimed && <path className="heading" d={`M0 0H${(shortest + longest) / 2}m-5-4 5 4-5 4`} />}
      </g>
      {addsFacing && <path className="facing" transform={`rotate(${FACING_DEGREES})`} d="M2-4 11 0 2 4Z" />}
      <circle r={3.5} />
      <text y={range.heading === 'away' && !addsFacing ? -8 : 16}>{range.band}</text>
    </g>
  )
}

/** Part of a ring, about the +X axis. Each side is two arcs, because one arc cannot close a circle. */
function sector(inner: number, outer: number, spreadDegrees: number): string {
  const spread = (spreadDegrees * Math.PI) / 180
  const point = (radius: number, angle: number): string =>
    `${Math.cos(angle) * radius} ${Math.sin(angle) * radius}`
  const side = (radius: number, sign: number): string =>
    [0, sign * spread]
      .map((angle) => `A${radius} ${radius} 0 0 ${Number(sign > 0)} ${point(radius, angle)}`)
      .join('')
  const join = spreadDegrees < 180 ? 'L' : 'ZM'
  return `M${point(outer, -spread)}${side(outer, 1)}${join}${point(inner, spread)}${side(inner, -1)}Z`
}
