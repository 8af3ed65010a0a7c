import type { Tool } from '../viewport/tools/tool.ts'

export const VALIDATION_TOOLS: readonly Tool[] = []
