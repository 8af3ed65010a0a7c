import { toLocal, toWorld, type Vec3 } from '@drover/core/internal/space'
import { pickSurface } from '../engine/derive.ts'
import { useResults } from '../engine/results.ts'
import { notify } from '../view/notices.ts'
import { useView } from '../view/view-store.ts'
import type { Orbit } from '../viewport/orbit.ts'
import type { Tool } from '../viewport/tools/tool.ts'
import { useValidation } from './store.ts'

const GRAB_PIXELS = 14

const usesOneOf = (...tools: string[]): boolean => tools.includes(useView.getState().tool)

/** In world coordinates. */
async function pointUnder({ offsetX, offsetY }: PointerEvent, orbit: Orbit): Promise<Vec3 | undefined> {
  const point = await pickSurface(orbit.rayAt(offsetX, offsetY), useView.getState().cutYards)
  const frame = useResults.getState().geometry?.frame
  return point && frame && toWorld(frame, point)
}

async function onSurface(click: PointerEvent, orbit: Orbit, take: (point: Vec3) => void): Promise<void> {
  const point = await pointUnder(click, orbit)
  if (point) take(point)
  else notify('There is no surface there. One that faces away is not drawn: look at it from its other side.')
}

const spotTool: Tool = {
  click(click, { orbit }) {
    if (!usesOneOf('why', 'stages')) return false
    const cardSide = click.offsetX > orbit.widthPixels / 2 ? 'left' : 'right'
    void onSurface(click, orbit, (spot) => useValidation.setState({ spot, cardSide, why: undefined }))
    return true
  },
}

const endsTool: Tool = {
  click(click, { orbit }) {
    if (!usesOneOf('path', 'sight')) return false
    void onSurface(click, orbit, (point) =>
      useValidation.setState(({ from }) => (from ? { to: point } : { from: point })),
    )
    return true
  },

  grab(press, { orbit }) {
    const end = usesOneOf('path', 'sight') && press.button === 0 && endUnder(press, orbit)
    if (!end) return undefined
    let latest: PointerEvent | undefined
    const catchUp = async (move: PointerEvent): Promise<void> => {
      const point = await pointUnder(move, orbit)
      if (point) useValidation.setState({ [end]: point })
      if (latest === move) latest = undefined
      else await catchUp(latest!)
    }
    return (move) => {
      if (!latest) void catchUp(move)
      latest = move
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
