// The exports that a project remembers.
import { filesOfNavMesh } from '../bake/opened/index.ts'
import {
  isNamedDocument,
  PROJECT_FILE,
  TUNING_FILE,
  type ExportTarget,
  type Project,
} from '../project/index.ts'
import { editDocument, sameBytes } from '../settings/index.ts'
import { decodeText, encodeText } from '../text/index.ts'

export type Freshness = 'current' | 'stale' | 'missing'

/** Git may have changed a text file's line ends, which does not make it stale. */
export function freshnessOf(contents: string | Uint8Array, existing: Uint8Array | undefined): Freshness {
  if (!existing) return 'missing'
  const plain = (bytes: Uint8Array): string => decodeText(bytes).replaceAll('\r\n', '\n')
  const isSame =
    typeof contents === 'string'
      ? plain(encodeText(contents)) === plain(existing)
      : sameBytes(contents, existing)
  return isSame ? 'current' : 'stale'
}

/** The text of `drover.json` with the target in it. It takes the place of one that wrote the same file. */
export function rememberTarget(projectText: string, { exports }: Project, target: ExportTarget): string {
  const index = exports.findIndex(({ out }) => out === target.out)
  if (index < 0) return editDocument(projectText, ['exports', exports.length], target)
  return (['format', 'references', 'mapId'] as const)
    .filter((key) => exports[index]![key] !== target[key])
    .reduce((text, key) => editDocument(text, ['exports', index, key], target[key]), projectText)
}

/**
 * Whether a path, relative to the project, is one that an export must never write. `plain` brings a path that the
 * project stores, such as `./maps/keep.obj`, into the form that `path` has.
 */
export function isProjectFile(
  { maps, navmesh }: Pick<Project, 'maps' | 'navmesh'>,
  path: string,
  plain = (stored: string) => stored,
): boolean {
  const stored = [...maps.map(({ file }) => file), ...(navmesh ? filesOfNavMesh(navmesh) : [])]
  return isNamedDocument(path) || [PROJECT_FILE, TUNING_FILE, ...stored].map(plain).includes(path)
}
