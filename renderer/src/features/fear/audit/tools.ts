import { groundOf } from '@drover/core/internal/analysis/audit'
import { toLocal, type Vec3 } from '@drover/core/internal/space'
import { notify } from '../../../state/notices.ts'
import { results } from '../../../state/results/results.ts'
import { isUsing, view } from '../../../state/view.ts'
import { worldPointUnder } from '../../../viewport/pointer.ts'
import type { Tool } from '../../../viewport/tools/tool.ts'
import { auditView, choose, CLOUD_TOOL, REGION_TOOL } from './store.ts'

const cloudTool: Tool = {
  click(click, { orbit }) {
    if (view.tool !== CLOUD_TOOL) return false
    const spot = worldPointUnder(click, orbit)
    if (spot) auditView.set({ spot })
    else notify('There is no ground there. Click on the navmesh.')
    return true
  },
}

/** Two clicks, or one drag, from corner to corner. */
const regionTool: Tool = {
  grab(press, { orbit }) {
    const movesCamera = press.button !== 0 || press.shiftKey || press.altKey
    const corner = isUsing(REGION_TOOL) && !movesCamera && !auditView.corner && worldPointUnder(press, orbit)
    if (!corner) return undefined
    return { follow: (move) => stretch(corner, worldPointUnder(move, orbit)), drop: finishRegion }
  },

  hover(move, { orbit }) {
    if (auditView.corner) stretch(auditView.corner, worldPointUnder(move, orbit))
  },

  click(click, { orbit }) {
    if (!isUsing(REGION_TOOL)) return false
    const point = worldPointUnder(click, orbit)
    if (!point) notify('There is no ground there. Click on the navmesh.')
    else if (!auditView.corner) auditView.set({ corner: point })
    else {
      stretch(auditView.corner, point)
      finishRegion()
    }
    return true
  },
}

function stretch(corner: Vec3, opposite: Vec3 | undefined): void {
  const { frame } = results.geometry!
  // Rounded, so that the region can be typed after --region.
  const rounded = (value: number): number => Number(value.toFixed(frame.worldUnitsPerYard < 0.5 ? 2 : 0))
  if (!opposite) return
  const draft = [corner, opposite].flatMap((end) => groundOf(frame, end).map(rounded))
  auditView.set({ corner, draft, regionYards: toLocal(frame, corner)[1] })
}

function finishRegion(): void {
  if (!auditView.draft) return
  choose({ region: auditView.draft, zone: undefined })
  view.set({ tool: 'select' })
}

export const AUDIT_TOOLS: readonly Tool[] = [cloudTool, regionTool]
