import { coordinates } from '@drover/core/internal/problems'
import { editDocument } from '@drover/core/internal/settings'
import { addEntry, starterActor } from '@drover/core/internal/simulation/scenario'
import { toShownWorld, type Vec3 } from '@drover/core/internal/space'
import { commitScenario, entryIndexOf, isScenarioEditable } from '../../actions/scenario-edits.ts'
import { editor } from '../../state/level/editor.ts'
import { currentLevel } from '../../state/level/level.ts'
import { notify } from '../../state/notices.ts'
import { onShow } from '../../state/playback/on-show.ts'
import { pause, playback, seek } from '../../state/playback/playback.ts'
import { PICK_TOOL, PLACE_TOOL, scenarioEditor } from '../../state/scenario-editor.ts'
import { currentScenario, isUsing, select, view } from '../../state/view.ts'
import type { Orbit } from '../../viewport/orbit.ts'
import {
  groundUnder,
  nearestOf,
  pixelsFrom,
  pointerOf,
  surfaceAlong,
  type Pointer,
} from '../../viewport/pointer.ts'
import { actorUnder } from '../../viewport/tools/select-tool.ts'
import type { Tool } from '../../viewport/tools/tool.ts'
import { actorPins, shownPins, type Pin } from './pins.ts'

/** Actors need ground, so the empty plane that a level is drawn on does not count. */
const surfaceUnder = (pointer: Pointer): Vec3 | undefined => surfaceAlong(pointer.ray) && groundUnder(pointer)

const inWorld = (point: Vec3): Vec3 => toShownWorld(currentLevel()!.frame, point)

/** A tool that does something with the place clicked, in world coordinates. */
function groundTool(id: string, take: (position: Vec3) => void): Tool {
  return {
    click(click, { orbit }) {
      if (!isUsing(id)) return false
      const point = surfaceUnder(pointerOf(click, orbit))
      if (point) take(inWorld(point))
      else notify('There is no ground there. Click on the map.')
      return true
    },
  }
}

const placeTool = groundTool(PLACE_TOOL, (position) => {
  const scenario = currentScenario()
  if (!scenario) return
  const actor = starterActor(scenario, scenarioEditor.casting, position)
  if (!commitScenario((text) => addEntry(text, scenario, 'actors', actor))) return
  pause()
  seek(0)
  select({ kind: 'actor', id: actor.id })
})

const pickTool = groundTool(PICK_TOOL, (position) => {
  view.set({ tool: 'select' })
  scenarioEditor.picking?.take(position)
})

/** At the start of the run an actor stands on its own pin, so its figure drags too. */
function pinUnder(press: PointerEvent, orbit: Orbit): Pin | undefined {
  const pointer = pointerOf(press, orbit)
  const pin = nearestOf(shownPins(), ({ at }) => pixelsFrom(pointer, [at]))
  if (pin || playback.timeMs > 0 || onShow.feed) return pin
  const scenario = currentScenario()!
  const index = entryIndexOf(scenario, actorUnder(press, orbit))
  return index < 0 ? undefined : actorPins(scenario, index, currentLevel()!.frame)[0]
}

/** The text hears of a drag once, at the drop. */
const dragTool: Tool = {
  grab(press, { orbit }) {
    const mayDrag = (isUsing('select') || isUsing(PLACE_TOOL)) && press.button === 0 && !press.shiftKey
    const pin = mayDrag && isScenarioEditable() ? pinUnder(press, orbit) : undefined
    const pixel = pin && orbit.project(pin.at)
    scenarioEditor.set({ drag: undefined })
    if (!pixel) return undefined
    return {
      follow(move) {
        const ray = orbit.rayAt(
          pixel[0] + move.offsetX - press.offsetX,
          pixel[1] + move.offsetY - press.offsetY,
        )
        const to = surfaceUnder({ ...pointerOf(move, orbit), ray })
        if (!to) return
        scenarioEditor.set({ drag: { from: pin.at, to } })
        editor.set({ readout: `${pin.name}: ${coordinates(inWorld(to))}` })
      },
      drop() {
        const { drag } = scenarioEditor
        if (drag) commitScenario((text) => editDocument(text, pin.path, inWorld(drag.to)))
      },
    }
  },
}

export const SCENARIO_TOOLS: readonly Tool[] = [placeTool, pickTool, dragTool]
