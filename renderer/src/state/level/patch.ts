import { projectFormat, type Project } from '@drover/core/internal/project'
import { checkValue, type Edit, type JsonPath } from '@drover/core/internal/settings'

/** The project as it would be after edits that set or append values, without going through its text. */
export function patched(project: Project, edits: readonly Edit[]): Project | undefined {
  const copy = structuredClone(project)
  for (const { path, value } of edits) setAt(copy, path, value)
  const checked = checkValue(copy, projectFormat.schema)
  return checked.ok ? checked.value : undefined
}

function setAt(root: object, [key, ...rest]: JsonPath, value: unknown): void {
  const parent = root as Record<string | number, unknown>
  if (rest.length > 0) setAt((parent[key!] ??= {}), rest, value)
  else parent[key!] = value
}
