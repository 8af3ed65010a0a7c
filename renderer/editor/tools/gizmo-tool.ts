import type { Edit } from '@drover/core/internal/settings'
import type { Tool } from '../../viewport/tools/tool.ts'
import { commitEdits } from '../commit.ts'
import { useSketch } from '../editor-store.ts'
import { currentLevel } from '../level.ts'
import { patched } from '../patch.ts'
import { nearestOf, pixelsFrom, pointerOf, type Pointer } from '../pointer.ts'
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
        useSketch.setState({ draft, readout: pull.readout, grip: grip.id })
      },
      drop: () => commitEdits(edits),
    }
  },

  hover(move, { orbit }) {
    const grip = gripUnder(pointerOf(move, orbit))?.id
    if (grip !== useSketch.getState().grip) useSketch.setState({ grip })
  },
}
