import { worldPointUnder } from '../editor/pointer.ts'
import { notify } from '../view/notices.ts'
import { useView } from '../view/view-store.ts'
import type { Tool } from '../viewport/tools/tool.ts'
import { CLOUD_TOOL, useAudit } from './store.ts'

const cloudTool: Tool = {
  click(click, { orbit }) {
    if (useView.getState().tool !== CLOUD_TOOL) return false
    const spot = worldPointUnder(click, orbit)
    if (spot) useAudit.setState({ spot })
    else notify('There is no ground there. Click on the navmesh.')
    return true
  },
}

export const AUDIT_TOOLS: readonly Tool[] = [cloudTool]
