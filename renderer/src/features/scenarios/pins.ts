import type { JsonPath } from '@drover/core/internal/settings'
import type { Scenario } from '@drover/core/internal/simulation/scenario'
import { toLocal, type Frame, type Vec3 } from '@drover/core/internal/space'
import { entryIndexOf, selectedActorId } from '../../actions/scenario-edits.ts'
import { currentLevel } from '../../state/level/level.ts'
import { onShow } from '../../state/playback/on-show.ts'
import { results } from '../../state/results/results.ts'
import { PLAY_TOOL, scenarioEditor } from '../../state/scenario-editor.ts'
import { currentScenario, isUsing, view } from '../../state/view.ts'

/** A position in the scenario that can be dragged. */
export interface Pin {
  readonly path: JsonPath
  readonly name: string
  /** In the local frame. */
  readonly at: Vec3
}

/** Those of the selected actor and the open form. Where the run failed there are no figures, so every start has one. */
export function shownPins(): Pin[] {
  const [scenario, frame] = [currentScenario(), currentLevel()?.frame]
  if (!scenario || !frame || isUsing(PLAY_TOOL) || onShow.feed) return []
  const { open } = scenarioEditor
  const selected = entryIndexOf(scenario, selectedActorId())
  const hasFailed = results.failure?.step === 'run'
  const actors = [...scenario.actors.keys()].filter((index) => hasFailed || index === selected)
  const kind = view.selection?.kind
  const entry =
    open && (kind === 'scenario' || kind === 'actor') ? scenario[open.list][open.index] : undefined
  return [
    ...(entry ? pinsIn(entry, [open!.list, open!.index], entry.type, frame) : []),
    ...actors.flatMap((index) => actorPins(scenario, index, frame)),
  ]
}

/** Its start comes first. */
export function actorPins({ actors }: Scenario, index: number, frame: Frame): Pin[] {
  const { id, position, ...errands } = actors[index]!
  const start = { path: ['actors', index, 'position'], name: `${id} starts`, at: toLocal(frame, position) }
  return [start, ...pinsIn(errands, ['actors', index], id, frame)]
}

const isPosition = (value: object): value is Vec3 => Array.isArray(value) && typeof value[0] === 'number'

function pinsIn(node: object, path: JsonPath, name: string, frame: Frame): Pin[] {
  if (isPosition(node)) return [{ path, name, at: toLocal(frame, node) }]
  return Object.entries(node).flatMap(([key, value]: [string, unknown]) => {
    if (typeof value !== 'object' || value === null) return []
    const [step, word] = Array.isArray(node) ? [Number(key), Number(key) + 1] : [key, key]
    return pinsIn(value, [...path, step], `${name} ${word}`, frame)
  })
}
