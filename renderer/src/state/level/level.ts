import { buildGeometry, type Geometry, type Part } from '@drover/core/internal/bake/geometry'
import { DroverError } from '@drover/core/internal/problems'
import type { Project } from '@drover/core/internal/project'
import { toLocal, type Frame } from '@drover/core/internal/space'
import { editedProject } from '../documents/index.ts'
import { results } from '../results/results.ts'
import { cached } from '../store.ts'
import { editor } from './editor.ts'

/** What the editor works on. It is the same object for as long as nothing in it changes. */
export interface Level {
  readonly project: Project
  readonly frame: Frame
  /** From the worker, so it may be a moment behind the project. */
  readonly geometry: Geometry | undefined
  /** For a draft, the level that it would change. */
  readonly before?: Level
}

export const currentLevel = cached((): Level | undefined => {
  const [project, { geometry }] = [editedProject(), results]
  const origin = project?.bake.gridOrigin ?? geometry?.frame.origin ?? [0, 0, 0]
  return project && { project, geometry, frame: { ...project.world, origin } }
})

/** The level with the draft of any drag in it. */
export const shownLevel = cached((): Level | undefined => {
  const [before, { draft }] = [currentLevel(), editor]
  return before && draft ? { ...before, project: draft, before } : before
})

/** Works a thing out once for each level. */
export function perLevel<Value>(make: (level: Level) => Value): (level: Level) => Value {
  const made = new WeakMap<Level, Value>()
  return (level) => (made.has(level) ? made : made.set(level, make(level))).get(level)!
}

/** The pieces alone. There are none to show if they cannot be built, and then the worker says why. */
export const blocksOf = perLevel(({ project: { world, bake, pieces }, frame }): Geometry | undefined => {
  if (pieces.length === 0) return undefined
  try {
    return buildGeometry({ world, pieces, bake: { ...bake, gridOrigin: frame.origin } }, [])
  } catch (error) {
    if (error instanceof DroverError) return undefined
    throw error
  }
})

export const isShownIn = perLevel(({ project }) => {
  const hidden = project.maps.map(
    ({ objects }) => new Set(objects.flatMap(({ name, hidden }) => (hidden ? name : []))),
  )
  return ({ list, index, name }: Part): boolean =>
    list === 'navmesh' || (list === 'maps' && hidden[index]?.has(name) === false)
})

/** The maps' objects that are not hidden. */
export const shownPartsOf = perLevel((level) =>
  (level.geometry?.parts ?? []).filter((part) => part.end > part.start && isShownIn(level)(part)),
)

/** The height at which things are placed where there is nothing to stand on. */
export const groundYardsOf = perLevel(({ project: { maps, pieces }, frame, geometry }): number => {
  if (maps.length > 0 && geometry) return geometry.bounds.min[1]
  const bases = pieces.length > 0 ? pieces.map(({ position }) => position) : [[0, 0, 0] as const]
  return Math.min(...bases.map((position) => toLocal(frame, position)[1]))
})
