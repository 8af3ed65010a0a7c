import { zoneHolds, type LocalZone } from '../../../../runtime/navigation/index.ts'
import { add, type Vec3 } from '../../../../space/index.ts'
import type { Step } from '../step.ts'
import type { Diagnosis, Episode, Episodes, Moment } from './episodes.ts'

/** It is over the line once all of these are, so that one that stands on the line is not. */
const DEPTHS: readonly Vec3[] = [
  [0.15, 0, 0.15],
  [0.15, 0, -0.15],
  [-0.15, 0, 0.15],
  [-0.15, 0, -0.15],
]

interface Watch {
  readonly zone: LocalZone
  /** A zone binds only an actor that has been on its right side. */
  isBound: boolean
  trespass: { readonly start: Moment; episode: Episode | undefined } | undefined
}

/** Finds where an actor leaves a keep-in zone, or enters a keep-out zone. */
export class ZoneDetector {
  readonly #watches: readonly Watch[]
  readonly #episodes: Episodes

  constructor(zones: readonly LocalZone[], episodes: Episodes) {
    this.#watches = zones.map((zone) => ({ zone, isBound: false, trespass: undefined }))
    this.#episodes = episodes
  }

  restart(feet: Vec3): void {
    for (const watch of this.#watches) {
      watch.isBound = allows(watch.zone, feet)
      watch.trespass = undefined
    }
  }

  observe({ to, toMs }: Step): void {
    for (const watch of this.#watches) {
      const { zone } = watch
      if (allows(zone, to)) {
        watch.isBound = true
        watch.trespass = undefined
      } else if (watch.isBound) {
        const trespass = (watch.trespass ??= { start: { atMs: toMs, position: to }, episode: undefined })
        if (trespass.episode) trespass.episode.untilMs = toMs
        else if (!DEPTHS.some((way) => allows(zone, add(to, way))))
          trespass.episode = this.#episodes.open(diagnosisOf(zone), trespass.start, toMs)
      }
    }
  }
}

function allows(zone: LocalZone, feet: Vec3): boolean {
  const { min, max } = zone.bounds
  const isNear = feet[0] >= min[0] && feet[0] <= max[0] && feet[2] >= min[2] && feet[2] <= max[2]
  return (isNear && zoneHolds(zone, feet)) === (zone.kind === 'keep-in')
}

const diagnosisOf = ({ id, kind }: LocalZone): Diagnosis => ({
  code: 'left-zone',
  complaint: `${kind === 'keep-in' ? 'leaves' : 'enters'} the ${kind} zone "${id}"`,
  remedy:
    'A zone bars no path and no flight. Give its edge a wall or a costly area, or keep goals from beyond it.',
  isFault: false,
})
