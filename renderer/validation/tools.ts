import { toLocal, type Vec3 } from '@drover/core/internal/space'
import { worldPointUnder } from '../editor/pointer.ts'
import { useResults } from '../engine/results.ts'
import { notify } from '../view/notices.ts'
import { useView } from '../view/view-store.ts'
import type { Orbit } from '../viewport/orbit.ts'
import type { Tool } from '../viewport/tools/tool.ts'
import { useValidation } from './store.ts'

const GRAB_PIXELS = 14

const usesOneOf = (...tools: string[]): boolean => tools.includes(useView.getState().tool)

function onSurface(click: PointerEvent, orbit: Orbit, take: (point: Vec3) => void): void {
  const point = worldPointUnder(click, orbit)
  if (point) take(point)
  else notify('There is no surface there. One that faces away is not drawn: look at it from its other side.')
}

const spotTool: Tool = {
  click(click, { orbit }) {
    if (!usesOneOf('why', 'stages')) return false
    const cardSide = click.offsetX > orbit.widthPixels / 2 ? 'left' : 'right'
    onSurface(click, orbit, (spot) => useValidation.setState({ spot, cardSide, why: undefined }))
    return true
  },
}

const endsTool: Tool = {
  click(click, { orbit }) {
    if (!usesOneOf('path', 'sight')) return false
    onSurface(click, orbit, (point) =>
      useValidation.setState(({ from }) => (from ? { to: point } : { from: point })),
    )
    return true
  },

  grab(press, { orbit }) {
    const end = usesOneOf('path', 'sight') && press.button === 0 && endUnder(press, orbit)
    if (!end) return undefined
    return (move) => {
      const point = worldPointUnder(move, orbit)
      if (point) useValidation.setState({ [end]: point })
    }
  },
}

function endUnder({ offsetX, offsetY }: PointerEvent, orbit: Orbit): 'from' | 'to' | undefined {
  const frame = useResults.getState().geometry?.frame
  return (['to', 'from'] as const).find((end) => {
    const point = useValidation.getState()[end]
    const pixel = point && frame && orbit.project(toLocal(frame, point))
    return pixel && Math.hypot(pixel[0] - offsetX, pixel[1] - offsetY) <= GRAB_PIXELS
  })
}

export const VALIDATION_TOOLS: readonly Tool[] = [spotTool, endsTool]
