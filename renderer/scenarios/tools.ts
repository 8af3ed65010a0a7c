import type { Tool } from '../viewport/tools/tool.ts'

export const SCENARIO_TOOLS: readonly Tool[] = []
