// The first step from the documents: the level's triangles.
import { geometryInputsOf, type Geometry } from '@drover/core/internal/bake/geometry'
import type { Problem } from '@drover/core/internal/problems'
import type { Project } from '@drover/core/internal/project'
import { signal } from '@preact/signals-core'
import { Derived } from '../derived.ts'
import { documents, editedProject } from '../documents/index.ts'
import { engine } from '../engine.ts'
import { mapOutline } from '../level/map-outline.ts'
import { cached, holdsSame, store, watch } from '../store.ts'
import { view } from '../view.ts'

interface Mapped {
  readonly geometry: Geometry
  readonly project: Project
  /** What the user must know about how the maps were read. */
  readonly notes: readonly Problem[]
  /** Another object once what was derived before would be drawn in the wrong place: on a new map, or in a new frame. */
  readonly lineage: object
}

/** What the opening of a project still has to do unasked. */
export const opening = store({ bake: false, play: false })

export const hasLevel = (project: Project | undefined): boolean =>
  project !== undefined && (project.maps.length + project.pieces.length > 0 || project.navmesh !== undefined)

const reloads = signal(0)

/** Call this when a map file has changed on disk. The camera stays, and the navmesh follows as after an edit. */
export function reloadMaps(): void {
  reloads.value++
}

let lastFiles: unknown[] = []

/** The same object for as long as the contents of the map files are the same. */
export const mapFiles = cached((): object => {
  const files = [reloads.value, ...Object.values(documents.files).filter((file) => typeof file !== 'string')]
  return holdsSame(files, lastFiles) ? lastFiles : (lastFiles = files)
})

/** Those that the engine has read. */
let filesRead: object | undefined

export const mapped: Derived<Mapped> = new Derived({
  job: 'map',
  label: 'Reading the map',
  plan() {
    const [project, files] = [editedProject(), mapFiles()]
    if (!project || !hasLevel(project)) return undefined
    return { key: [JSON.stringify(geometryInputsOf(project)), files], work: () => readMap(project, files) }
  },
  startsUnasked: () => true,
  outlastsFailure: true,
  onDone({ project, geometry }, before) {
    const isRescaled = before ? !holdsSame(before.project.world, project.world) : opening.bake
    if (isRescaled || hasNewMap(project, before?.project))
      view.set({ cutYards: Infinity, frameRequest: { points: mapOutline(geometry) } })
  },
})

export const lineage = (): object | undefined => mapped.value?.lineage

// An empty level has been opened, and what is drawn in it from then on is an edit.
watch(editedProject, (project) => project && !hasLevel(project) && opening.set({ bake: false }))
watch(lineage, () => view.set({ cursor: undefined }))

async function readMap(project: Project, files: object): Promise<Mapped> {
  const haveFilesChanged = files !== filesRead
  filesRead = files
  const { geometry, notes } = await engine().call((api) => api.geometry(project, haveFilesChanged))
  const before = mapped.value
  const isSameLevel =
    before !== undefined &&
    JSON.stringify(geometry.frame) === JSON.stringify(before.geometry.frame) &&
    (!hasNewMap(project, before.project) || project.maps.some(isMapOf(before.project)))
  return { geometry, notes, project, lineage: isSameLevel ? before.lineage : {} }
}

const isMapOf =
  (project: Project | undefined) =>
  ({ file, up }: Project['maps'][number]): boolean =>
    project?.maps.some((map) => map.file === file && map.up === up) ?? false

const hasNewMap = (project: Project, before: Project | undefined): boolean =>
  !project.maps.every(isMapOf(before)) || JSON.stringify(project.navmesh) !== JSON.stringify(before?.navmesh)
