import type { Project } from '../../project/index.ts'
import { nameOfPath, type Edit, type JsonPath } from '../../settings/index.ts'

/** The project as it would be after these edits to its file. A new entry must spell out its defaults. */
export const withEdits = (project: Project, edits: readonly Edit[]): Project =>
  edits.reduce((changed, { path, value }) => withValue(changed, path, value) as Project, project)

function withValue(holder: unknown, [key, ...rest]: JsonPath, value: unknown): unknown {
  if (key === undefined) return value
  const child = withValue((holder as Record<string | number, unknown>)[key], rest, value)
  return Array.isArray(holder)
    ? holder.toSpliced(key as number, 1, child)
    : { ...(holder as object), [key]: child }
}

export function titleOf(edits: readonly Edit[]): string {
  const changes = edits.map(({ path, value }) =>
    value === undefined
      ? `remove ${nameOfPath(path)}`
      : `set ${nameOfPath(path)} to ${JSON.stringify(value)}`,
  )
  return changes.join(', and ').replace(/^./, (first) => first.toUpperCase())
}
