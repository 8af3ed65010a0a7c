import { toWorld } from '@drover/core/internal/space'
import { pickSurface } from '../engine/derive.ts'
import { useResults } from '../engine/results.ts'
import { notify } from '../view/notices.ts'
import { useView } from '../view/view-store.ts'
import type { Tool } from '../viewport/tools/tool.ts'
import { CLOUD_TOOL, useAudit } from './store.ts'

const cloudTool: Tool = {
  click({ offsetX, offsetY }, { orbit }) {
    const { tool, cutYards } = useView.getState()
    if (tool !== CLOUD_TOOL) return false
    void pickSurface(orbit.rayAt(offsetX, offsetY), cutYards).then((point) => {
      const frame = useResults.getState().geometry?.frame
      if (point && frame) useAudit.setState({ spot: toWorld(frame, point) })
      else notify('There is no ground there. Click on the navmesh.')
    })
    return true
  },
}

export const AUDIT_TOOLS: readonly Tool[] = [cloudTool]
