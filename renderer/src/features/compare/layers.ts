import { distance, raised } from '@drover/core/internal/space'
import { Ghost } from 'lucide-react'
import { onShow } from '../../state/playback/on-show.ts'
import type { Look } from '../../viewport/drawing/painter.ts'
import { lathe, rgba } from '../../viewport/drawing/shapes.ts'
import type { Layer } from '../../viewport/layer.ts'
import { drawnHeightYards } from '../../viewport/layers/actors.ts'
import { actorsAt } from '../../viewport/shown.ts'
import { ghosts } from './ghosts.ts'

/** Nearer than this, a ghost would only blur its twin; and nearer than that, its label would hide its twin's. */
const SHOWN_FROM_YARDS = 0.1
const NAMED_FROM_YARDS = 2

const SHEET = lathe(
  [
    [0.3, 0],
    [0.25, 0.3],
    [0.24, 0.74],
    [0.2, 0.88],
    [0.11, 0.97],
    [0, 1],
  ],
  14,
)

/** Clear in the middle and pale at the rim. */
const MIST: Look = {
  blendOrder: 6,
  vertex: `void main() {
    tint = world1;
    put(world0.xyz + position * world0.w, 0.0);
  }`,
  fragment: `void main() {
    float rim = 1.0 - abs(dot(faceNormal(), normalize(eye - place)));
    gl_FragColor = vec4(mix(tint.rgb, vec3(1.0), rim * 0.8), 0.2 + 0.5 * rim);
  }`,
}

const ghostLayer: Layer = {
  id: 'ghosts',
  toggle: { label: 'Ghosts of the compared run', icon: Ghost },
  create({ painter, marks, labels, orbit }) {
    const body = painter.create(MIST, SHEET)
    return ({ actors, timeMs }) => {
      const recording = onShow.feed ? undefined : ghosts.current
      const twins = new Map(actors.map(({ track, position }) => [track.id, position]))
      const instances: number[] = []
      for (const ghost of recording ? actorsAt(recording, timeMs) : []) {
        const { position, track, driver } = ghost
        const twin = twins.get(track.id)
        const apartYards = twin ? distance(twin, position) : Infinity
        if (apartYards < SHOWN_FROM_YARDS) continue
        const heightYards = drawnHeightYards(ghost, orbit)
        instances.push(...position, heightYards, ...rgba(driver.colour), ...new Array<number>(8).fill(0))
        if (twin) marks.line(position, twin, { colour: '#ffffff', alpha: 0.35, widthPixels: 1 })
        if (apartYards >= NAMED_FROM_YARDS)
          labels.add({ at: raised(position, heightYards), text: `${track.id} before`, colour: driver.colour })
      }
      body.drawEach(instances)
    }
  },
}

export const COMPARE_LAYERS: readonly Layer[] = [ghostLayer]
