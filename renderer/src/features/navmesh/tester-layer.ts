import type { PathTest, SightTest, SpotExplanation } from '@drover/core/internal/bake/validation'
import { lerp, toLocal, type Vec3 } from '@drover/core/internal/space'
import { TONES } from '../../state/source-colours.ts'
import { view } from '../../state/view.ts'
import type { Layer } from '../../viewport/layer.ts'
import type { Stage } from '../../viewport/stage.ts'
import { toneOf } from './path-tone.ts'
import { pathTest, sightTest, spotExplanation } from './questions.ts'
import { probes } from './store.ts'

const UNDECIDED = '#ffffff'
const HANDLE_PIXELS = 8
const DASHES = 12

/** Draws with points in world coordinates. */
interface Sketch {
  handle(point: Vec3 | undefined, text: string, colour: string): void
  line(from: Vec3, to: Vec3, colour: string, widthPixels?: number): void
  /** The line from corner to corner cuts through hills, so it is drawn over them. */
  path(corners: readonly Vec3[], colour: string, widthPixels: number): void
}

export const testerLayer: Layer = {
  id: 'navmesh-testers',
  create:
    (stage) =>
    ({ geometry }) => {
      if (!geometry) return
      const sketch = sketchOn(stage, (point) => toLocal(geometry.frame, point))
      const { spot, from, to } = probes
      const { tool } = view
      if (tool === 'why') drawSpot(sketch, spot, spotExplanation.current)
      if (tool === 'path') drawPath(sketch, from, to, pathTest.value)
      if (tool === 'sight') drawSight(sketch, from, to, sightTest.value)
    },
}

function sketchOn({ marks, labels, orbit }: Stage, local: (point: Vec3) => Vec3): Sketch {
  return {
    handle(point, text, colour) {
      if (!point) return
      const at = local(point)
      const radiusYards = HANDLE_PIXELS * orbit.yardsPerPixel(at)
      marks.disc(at, radiusYards, colour, 0.5)
      marks.ring(at, radiusYards, { colour, widthPixels: 2, throughWalls: true })
      labels.add({ at, text, colour })
    },
    line: (from, to, colour, widthPixels = 3) => marks.line(local(from), local(to), { colour, widthPixels }),
    path(corners, colour, widthPixels) {
      for (let next = 1; next < corners.length; next++)
        marks.line(local(corners[next - 1]!), local(corners[next]!), {
          colour,
          widthPixels,
          throughWalls: true,
        })
    },
  }
}

function drawSpot(sketch: Sketch, spot: Vec3 | undefined, why: SpotExplanation | undefined): void {
  if (why) sketch.handle(why.position, why.stage, why.stage === 'walkable' ? TONES.good : TONES.error)
  else sketch.handle(spot, '?', UNDECIDED)
}

function drawPath(
  sketch: Sketch,
  from: Vec3 | undefined,
  to: Vec3 | undefined,
  path: PathTest | undefined,
): void {
  const colour = path ? TONES[toneOf(path)] : UNDECIDED
  sketch.handle(from, 'start', colour)
  sketch.handle(to, 'goal', colour)
  if (!path || !from || !to) return
  const cut = path.server?.cut
  // Under the server's own path, the route that it has no room for.
  if (cut) sketch.path(cut.route.points, TONES.error, 1.5)
  sketch.path(path.points, colour, 3)
  if (cut && !cut.limit.startsWith('far')) sketch.handle(cut.position, 'cut short here', TONES.error)
  if (path.status !== 'complete') drawDashes(sketch, (cut?.route ?? path).points.at(-1) ?? from, to)
}

function drawSight(
  sketch: Sketch,
  from: Vec3 | undefined,
  to: Vec3 | undefined,
  sight: SightTest | undefined,
): void {
  const colour = !sight ? UNDECIDED : sight.isClear ? TONES.good : TONES.error
  sketch.handle(from, 'viewer', colour)
  sketch.handle(to, 'target', colour)
  if (!sight || !from || !to) return
  const { eyes, blockedAt } = sight
  sketch.line(from, eyes[0], colour, 1.5)
  sketch.line(to, eyes[1], colour, 1.5)
  sketch.line(eyes[0], blockedAt ?? eyes[1], TONES.good)
  sketch.handle(blockedAt, 'blocked', colour)
  if (blockedAt) drawDashes(sketch, blockedAt, eyes[1])
}

/** The part of the way that is not made. */
function drawDashes(sketch: Sketch, from: Vec3, to: Vec3): void {
  for (let dash = 0; dash < DASHES; dash++)
    sketch.line(lerp(from, to, dash / DASHES), lerp(from, to, (dash + 0.5) / DASHES), TONES.error, 2)
}
