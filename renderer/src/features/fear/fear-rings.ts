import type { ActorTrack, Recording } from '@drover/core/internal/analysis/trace'
import { figure } from '@drover/core/internal/problems'
import { quietBandOf } from '@drover/core/internal/runtime/fear'
import { alongHeading, type Vec3 } from '@drover/core/internal/space'
import { Radar } from 'lucide-react'
import { documents, tuningOf } from '../../state/documents/index.ts'
import { FEAR_COLOUR } from '../../state/source-colours.ts'
import type { Layer } from '../../viewport/layer.ts'
import type { Orbit } from '../../viewport/orbit.ts'

/** Every caster's rings are the same size, so in a crowd the labels of the first few say it all. */
const MOST_LABELS = 4
const LABEL_SPOTS = 16
const LABEL_MARGIN_PIXELS = 50

const castersByRecording = new WeakMap<Recording, Set<ActorTrack | undefined>>()

function castersOf(recording: Recording): Set<ActorTrack | undefined> {
  const { actors } = recording
  const casters =
    castersByRecording.get(recording) ??
    new Set(actors.flatMap((victim) => [...new Set(victim.casters)].map((index) => actors[index])))
  castersByRecording.set(recording, casters)
  return casters
}

/** The edges of the quiet band round everyone who casts fear in this run, brighter while the fear lasts. */
export const fearRingLayer: Layer = {
  id: 'fear-rings',
  toggle: { label: 'Fear rings', icon: Radar },
  create:
    ({ marks, labels, orbit }) =>
    ({ played, recording, actors }) => {
      const tuning = played?.tuning ?? tuningOf(documents)
      if (!recording || !tuning) return
      const { fromYards, toYards } = quietBandOf(tuning.fear)
      const casters = castersOf(recording)
      const fearing = new Set(actors.map(({ caster }) => caster))
      let labelCount = 0
      for (const { position, track } of actors.filter((actor) => casters.has(actor.track))) {
        const isLive = fearing.has(track)
        const pen = {
          colour: FEAR_COLOUR,
          alpha: isLive ? 0.95 : 0.4,
          widthPixels: isLive ? 2 : 1.5,
          throughWalls: true,
        }
        for (const [edge, radiusYards] of Object.entries({ from: fromYards, to: toYards })) {
          marks.ring(position, radiusYards, pen)
          const at = labelCount < MOST_LABELS && spotInView(position, radiusYards, orbit)
          if (!at) continue
          labelCount++
          labels.add({ at, text: `quiet band ${edge} ${figure(radiusYards)} yd`, colour: FEAR_COLOUR })
        }
      }
    },
}

function spotInView(centre: Vec3, radiusYards: number, orbit: Orbit): Vec3 | undefined {
  const isInside = (pixel: number, size: number): boolean =>
    Math.abs(pixel - size / 2) < size / 2 - LABEL_MARGIN_PIXELS
  const nearSide = Math.PI / 2 - orbit.yaw
  return Array.from({ length: LABEL_SPOTS }, (_, spot) =>
    alongHeading(centre, nearSide + (spot / LABEL_SPOTS) * 2 * Math.PI, radiusYards),
  ).find((point) => {
    const pixel = orbit.project(point)
    return pixel && isInside(pixel[0], orbit.widthPixels) && isInside(pixel[1], orbit.heightPixels)
  })
}
