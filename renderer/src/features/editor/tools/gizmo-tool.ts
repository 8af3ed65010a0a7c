import type { Edit } from '@drover/core/internal/settings'
import { commitEdits } from '../../../actions/level-edits.ts'
import { editor } from '../../../state/level/editor.ts'
import { currentLevel } from '../../../state/level/level.ts'
import { patched } from '../../../state/level/patch.ts'
import { nearestOf, pixelsFrom, pointerOf, type Pointer } from '../../../viewport/pointer.ts'
import type { Tool } from '../../../viewport/tools/tool.ts'
import type { Grip } from './grip.ts'
import { gripsOf } from './grips.ts'

function gripUnder(pointer: Pointer): Grip | undefined {
  const level = currentLevel()
  return level && nearestOf(gripsOf(level, pointer.orbit), ({ path }) => pixelsFrom(pointer, path))
}

/** A drag only changes the draft. The text, and with it the worker, hears of it once, at the drop. */
export const gizmoTool: Tool = {
  grab(press, { orbit }) {
    const start = pointerOf(press, orbit)
    const grip = press.button === 0 && gripUnder(start)
    if (!grip) return undefined
    const { project } = currentLevel()!
    let edits: readonly Edit[] = []
    return {
      follow(move) {
        const pull = grip.pull(start, pointerOf(move, orbit))
        const draft = pull && patched(project, pull.edits)
        if (!draft) return
        edits = pull.edits
        editor.set({ draft, readout: pull.readout, grip: grip.id })
      },
      drop: () => commitEdits(edits),
    }
  },

  hover(move, { orbit }) {
    const grip = gripUnder(pointerOf(move, orbit))?.id
    if (grip !== editor.grip) editor.set({ grip })
  },
}
