// How the level is being worked on. None of it is saved or undone.
import type { Project } from '@drover/core/internal/project'
import type { Vec3 } from '@drover/core/internal/space'
import { projectStore } from '../session.ts'

export type GizmoMode = 'move' | 'turn' | 'resize'

/** A point that has been chosen with the pointer. */
export interface Corner {
  /** In world coordinates. */
  readonly position: Vec3
  /** The spawn or marker that is there. */
  readonly spot?: string
}

/** What a drag, or a move of the pointer, has come to so far. */
interface Sketch {
  readonly isDragging: boolean
  /** The project as it would be if the button were let go now. */
  readonly draft: Project | undefined
  /** The points of what is being drawn, the pointer's last, in world coordinates. */
  readonly trail: readonly Vec3[]
  /** The measure of the drag, for the hint. */
  readonly readout: string
  /** The id of the gizmo's grip under the pointer. */
  readonly grip: string | undefined
  readonly marquee: readonly [Pixel, Pixel] | undefined
}

const NO_SKETCH: Sketch = {
  isDragging: false,
  draft: undefined,
  trail: [],
  readout: '',
  grip: undefined,
  marquee: undefined,
}

export type CameraMode = 'orbit' | 'top' | 'fly'

export type Pixel = readonly [x: number, y: number]

interface Editor extends Sketch {
  readonly gizmo: GizmoMode
  readonly camera: CameraMode
  readonly snaps: boolean
  readonly stepYards: number
  /** Whether what stands on a map follows a change of its scale or axes. */
  readonly carries: boolean
  /** Those clicked so far of what is being drawn. */
  readonly corners: readonly Corner[]
  /** The ends of the last measurement, in world coordinates. */
  readonly ruler: readonly Vec3[]
  /** The place last gone to, in world coordinates. */
  readonly pin: Vec3 | undefined
}

export const editor = projectStore<Editor>({
  ...NO_SKETCH,
  gizmo: 'move',
  camera: 'orbit',
  snaps: true,
  stepYards: 0.5,
  carries: true,
  corners: [],
  ruler: [],
  pin: undefined,
})

export const endDrag = (): void => editor.set(NO_SKETCH)
