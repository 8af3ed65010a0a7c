import type { ActorKind } from '@drover/core/internal/scenario'
import { alongHeading, raised } from '@drover/core/internal/space'
import { Tag } from 'lucide-react'
import type { Look, Shape } from '../drawing/painter.ts'
import { lathe, rgba } from '../drawing/shapes.ts'
import type { Layer } from '../layer.ts'
import type { Orbit } from '../orbit.ts'
import type { ShownActor } from '../shown.ts'

/** From afar an actor is drawn larger than life, so that it can still be seen. */
const LEAST_HEIGHT_PIXELS = 25
const HEIGHT_YARDS = 2

/** Each is one unit high. Kinds differ in outline, because colour is taken by the source. */
const FIGURES: Record<ActorKind, { shape: Shape; size: number }> = {
  bot: {
    size: 1,
    shape: lathe(
      [
        [0.25, 0],
        [0.27, 0.08],
        [0.2, 0.5],
        [0.09, 0.64],
        [0.17, 0.72],
        [0.19, 0.83],
        [0.13, 0.95],
        [0, 1],
      ],
      12,
    ),
  },
  npc: {
    size: 1.3,
    shape: lathe(
      [
        [0.12, 0],
        [0.36, 0.62],
        [0, 1],
      ],
      4,
    ),
  },
}

const BODY: Look = {
  vertex: `void main() {
    vec2 turned = mat2(world1.x, world1.y, -world1.y, world1.x) * position.xz;
    tint = world2;
    put(world0.xyz + vec3(turned.x, position.y, turned.y) * world0.w, 0.0);
  }`,
  fragment: `void main() {
    vec3 normal = faceNormal();
    float light = 0.55 + 0.3 * dot(normal, normalize(eye - place)) + 0.3 * dot(normal, normalize(vec3(-0.55, 0.7, 0.45)));
    gl_FragColor = vec4(tint.rgb * light, 1.0);
  }`,
}

export function drawnHeightYards({ position, track }: ShownActor, orbit: Orbit): number {
  return (
    Math.max(HEIGHT_YARDS, LEAST_HEIGHT_PIXELS * orbit.yardsPerPixel(position)) * FIGURES[track.kind].size
  )
}

export const actorLayer: Layer = {
  id: 'actors',
  create({ painter, marks, orbit }) {
    const figures = Object.entries(FIGURES).map(([kind, { shape }]) => ({
      kind,
      body: painter.create(BODY, shape),
    }))
    const instanceOf = (actor: ShownActor): number[] => [
      ...[...actor.position, drawnHeightYards(actor, orbit)],
      ...[Math.cos(actor.facing), Math.sin(actor.facing), 0, 0],
      ...[...rgba(actor.driver.colour), 0, 0, 0, 0],
    ]
    return ({ actors }) => {
      for (const { kind, body } of figures)
        body.drawEach(actors.filter(({ track }) => track.kind === kind).flatMap(instanceOf))
      for (const actor of actors) {
        const { position, facing, isSelected } = actor
        const radiusYards = drawnHeightYards(actor, orbit) * 0.42
        const pen = { colour: '#ffffff', widthPixels: 2 }
        marks.line(
          alongHeading(position, facing, radiusYards * 0.8),
          alongHeading(position, facing, radiusYards * 1.3),
          pen,
        )
        if (isSelected) marks.ring(position, radiusYards * 1.3, { ...pen, throughWalls: true })
      }
    }
  },
}

export const actorLabelLayer: Layer = {
  id: 'labels',
  toggle: { label: 'Names and sources', icon: Tag },
  create:
    ({ labels, orbit }) =>
    ({ actors, played }) => {
      const sources = played?.run.recording.sources ?? []
      for (const actor of actors.toSorted((a, b) => Number(b.isSelected) - Number(a.isSelected))) {
        const { position, track, driver, source, control } = actor
        const at = raised(position, drawnHeightYards(actor, orbit))
        const shownSource = source && (actor.isSelected ? source : shortName(source, sources))
        labels.keepClearBelow(at)
        labels.add({ at, text: track.id, colour: driver.colour, detail: control ?? shownSource })
      }
    },
}

/** As few leading words as tell a source from the others: ROLE for ROLE_POSITIONING. */
function shortName(source: string, sources: readonly string[]): string {
  const words = source.split('_')
  const starts = words.map((_, index) => words.slice(0, index + 1).join('_'))
  return (
    starts.find((start) => sources.every((other) => other === source || !other.startsWith(start))) ?? source
  )
}
