import { toLocal, type Vec3 } from '@drover/core/internal/space'
import { notify } from '../../state/notices.ts'
import { results } from '../../state/results/results.ts'
import { view } from '../../state/view.ts'
import type { Orbit } from '../../viewport/orbit.ts'
import { worldPointUnder } from '../../viewport/pointer.ts'
import type { Tool } from '../../viewport/tools/tool.ts'
import { probes } from './store.ts'

const GRAB_PIXELS = 14

const usesOneOf = (...tools: string[]): boolean => tools.includes(view.tool)

function onSurface(click: PointerEvent, orbit: Orbit, take: (point: Vec3) => void): void {
  const point = worldPointUnder(click, orbit)
  if (point) take(point)
  else notify('There is no surface there. One that faces away is not drawn: look at it from its other side.')
}

const sideAwayFrom = ({ offsetX }: PointerEvent, orbit: Orbit): 'left' | 'right' =>
  offsetX > orbit.widthPixels / 2 ? 'left' : 'right'

const spotTool: Tool = {
  click(click, { orbit }) {
    if (!usesOneOf('why', 'stages')) return false
    onSurface(click, orbit, (spot) => {
      probes.set({ spot })
      view.set({ cardSide: sideAwayFrom(click, orbit) })
    })
    return true
  },
}

const endsTool: Tool = {
  click(click, { orbit }) {
    if (!usesOneOf('path', 'sight')) return false
    onSurface(click, orbit, (point) => {
      probes.set(({ from }) => (from ? { to: point } : { from: point }))
      view.set({ cardSide: sideAwayFrom(click, orbit) })
    })
    return true
  },

  grab(press, { orbit }) {
    const end = usesOneOf('path', 'sight') && press.button === 0 && endUnder(press, orbit)
    if (!end) return undefined
    return (move) => {
      const point = worldPointUnder(move, orbit)
      if (point) probes.set({ [end]: point })
    }
  },
}

function endUnder({ offsetX, offsetY }: PointerEvent, orbit: Orbit): 'from' | 'to' | undefined {
  const frame = results.geometry?.frame
  return (['to', 'from'] as const).find((end) => {
    const point = probes[end]
    const pixel = point && frame && orbit.project(toLocal(frame, point))
    return pixel && Math.hypot(pixel[0] - offsetX, pixel[1] - offsetY) <= GRAB_PIXELS
  })
}

export const NAVMESH_TOOLS: readonly Tool[] = [spotTool, endsTool]
