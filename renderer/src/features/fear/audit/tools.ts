import { notify } from '../../../state/notices.ts'
import { view } from '../../../state/view.ts'
import { worldPointUnder } from '../../../viewport/pointer.ts'
import type { Tool } from '../../../viewport/tools/tool.ts'
import { auditView, CLOUD_TOOL } from './store.ts'

const cloudTool: Tool = {
  click(click, { orbit }) {
    if (view.tool !== CLOUD_TOOL) return false
    const spot = worldPointUnder(click, orbit)
    if (spot) auditView.set({ spot })
    else notify('There is no ground there. Click on the navmesh.')
    return true
  },
}

export const AUDIT_TOOLS: readonly Tool[] = [cloudTool]
