import type { Edit } from '@drover/core/internal/settings'
import type { Vec3 } from '@drover/core/internal/space'
import type { Knob } from '../../../viewport/drawing/overlay.ts'
import type { Pointer } from '../../../viewport/pointer.ts'

/** What a drag has come to so far, from the project as it was when the drag began. */
export interface Pull {
  readonly edits: readonly Edit[]
  readonly readout: string
}

/** A part of a gizmo that can be dragged. */
export interface Grip {
  readonly id: string
  readonly colour: string
  /** One point, or a line, in the local frame. */
  readonly path: readonly Vec3[]
  readonly shape?: Knob | 'arrow'
  readonly letter?: string
  /** Gives nothing while the pointer is somewhere that has no meaning, such as the sky. */
  readonly pull: (start: Pointer, now: Pointer) => Pull | undefined
}

export const AXIS_COLOURS = ['#ff6b6b', '#7ddc6a', '#8cc8ff'] as const
export const GRIP_COLOUR = '#ffb648'
