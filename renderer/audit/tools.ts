import type { Tool } from '../viewport/tools/tool.ts'

export const AUDIT_TOOLS: readonly Tool[] = []
