import type { RefusedGoal } from '@drover/core/internal/analysis/explanation'
import { add, distance, toLocal, type Vec3 } from '@drover/core/internal/space'
import { sourceColour } from '../../state/source-colours.ts'
import { selectedActor, view } from '../../state/view.ts'
import type { Layer } from '../../viewport/layer.ts'
import type { Stage } from '../../viewport/stage.ts'
import { explanationOf } from './explained.ts'

const REFUSED_COLOUR = '#ff7b72'
const CROSS_PIXELS = 5
/** Older goals keep their cross, but so many labels would hide the map. */
const MOST_LABELLED = 8
/** Goals that are refused in a row for one reason, and are this close on the screen, share a label. */
const SHARED_LABEL_PIXELS = 30

/** Where the selected actor did not go: the goals that its fear was refused, and the requests that lost. */
const refusedGoalLayer: Layer = {
  id: 'refused-goals',
  create: (stage) => (shown) => {
    const explanation = explanationOf(shown, selectedActor(view), shown.timeMs)
    if (!explanation?.position) return
    const local = (point: Vec3): Vec3 => toLocal(shown.geometry!.frame, point)
    drawRefusedGoals(stage, explanation.fear?.refused ?? [], local)
    for (const { standing, position, source } of explanation.control ? [] : explanation.requests) {
      if (standing !== 'lost' || !position) continue
      const [at, colour] = [local(position), sourceColour(source)]
      drawMiss(stage, local(explanation.position), at, colour)
      stage.labels.add({ at, text: 'lost', detail: source, colour, hangs: true })
    }
  },
}

function drawRefusedGoals(stage: Stage, refused: readonly RefusedGoal[], local: (point: Vec3) => Vec3): void {
  const groups: { at: Vec3; outcome: string; first: number; last: number }[] = []
  refused.forEach(({ from, position, outcome }, index) => {
    const [at, group] = [local(position), groups.at(-1)]
    drawMiss(stage, local(from), at, REFUSED_COLOUR)
    const nearYards = SHARED_LABEL_PIXELS * stage.orbit.yardsPerPixel(at)
    if (group?.outcome === outcome && distance(group.at, at) < nearYards) group.last++
    else groups.push({ at, outcome, first: index + 1, last: index + 1 })
  })
  for (const { at, outcome, first, last } of groups.slice(-MOST_LABELLED))
    stage.labels.add({
      at,
      text: first === last ? `${first}` : `${first}–${last}`,
      detail: outcome,
      colour: REFUSED_COLOUR,
      hangs: true,
    })
}

function drawMiss({ marks, orbit }: Stage, from: Vec3, to: Vec3, colour: string): void {
  const arm = CROSS_PIXELS * orbit.yardsPerPixel(to)
  marks.line(from, to, { colour, alpha: 0.55, widthPixels: 1.25 })
  // The ring shows even where the goal is inside a wall.
  marks.ring(to, arm * Math.SQRT2, { colour, widthPixels: 1.5, throughWalls: true })
  for (const across of [-arm, arm])
    marks.line(add(to, [-arm, 0, -across]), add(to, [arm, 0, across]), { colour, widthPixels: 2 })
}

export const TIMELINE_LAYERS: readonly Layer[] = [refusedGoalLayer]
