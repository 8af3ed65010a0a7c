import { fearConsequences, legRange, type LegRange } from '@drover/core/internal/fear'
import { figure } from '@drover/core/internal/problems'
import type { FearSettings } from '@drover/core/internal/tuning'
import type { ReactNode } from 'react'

const [WIDTH, HEIGHT] = [360, 196]
const CASTER = { x: 24, y: 86 }

/** A victim in each band, fanned out round the caster so that their legs overlap little. */
function victimsOf(fear: FearSettings): { distanceYards: number; bearing: number; range: LegRange }[] {
  const { quietMinYards: from, quietMaxYards: to } = fear
  const places = [
    { distanceYards: from * 0.35, bearing: 0.5 },
    { distanceYards: (from + to) / 2, bearing: 0.01 },
    { distanceYards: to + (to - from) * 1.7, bearing: 0.1 },
  ]
  return places.map((place) => ({ ...place, range: legRange(fear, place.distanceYards) }))
}

/** The bands from above, to scale, with the ground on which each victim's next leg may end. */
export function BandDiagram({ fear }: { fear: FearSettings }): ReactNode {
  const victims = victimsOf(fear)
  const pixelsPerYard = Math.min(
    (WIDTH - CASTER.x - 30) / victims.at(-1)!.distanceYards,
    (CASTER.y - 4) / legRange(fear, fear.quietMinYards).maxYards,
  )
  const [inner, outer] = [fear.quietMinYards * pixelsPerYard, fear.quietMaxYards * pixelsPerYard]
  const deadFrom = (fearConsequences(fear).alwaysTooShort?.fromYards ?? fear.quietMinYards) * pixelsPerYard
  return (
    <figure className="band-diagram">
      <svg
        viewBox={`${-CASTER.x} ${-CASTER.y} ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label="The fear bands round a caster"
      >
        <circle className="quiet-band" r={(inner + outer) / 2} strokeWidth={outer - inner} />
        <circle className="dead-ring" r={(deadFrom + inner) / 2} strokeWidth={inner - deadFrom} />
        {[fear.quietMinYards, fear.quietMaxYards].map((yards, index) => (
          <Edge key={index} yards={yards} radius={yards * pixelsPerYard} />
        ))}
        {victims.map(({ distanceYards, bearing, range }, index) => (
          <Victim
            key={index}
            radius={distanceYards * pixelsPerYard}
            bearing={bearing}
            range={range}
            pixelsPerYard={pixelsPerYard}
          />
        ))}
        <path className="caster" d="M0-6 6 0 0 6-6 0Z" />
        <text y={-12}>caster</text>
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
  pixelsPerYard: number
}): ReactNode {
  const { radius, bearing, range, pixelsPerYard } = props
  const [x, y] = [Math.cos(bearing) * radius, Math.sin(bearing) * radius]
  const headingDegrees = (bearing * 180) / Math.PI + (range.heading === 'toward' ? 180 : 0)
  const [shortest, longest] = [range.minYards * pixelsPerYard, range.maxYards * pixelsPerYard]
  return (
    <g className={`victim ${range.band}`} transform={`translate(${x} ${y})`}>
      <g transform={`rotate(${headingDegrees})`}>
        <path className="legs" d={sector(shortest, longest, range.spreadDegrees)} />
        {range.heading !== 'any' && (
          <path className="heading" d={`M0 0H${(shortest + longest) / 2}m-5-4 5 4-5 4`} />
        )}
      </g>
      <circle r={3.5} />
      <text y={range.heading === 'away' ? -8 : 16}>{range.band}</text>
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
