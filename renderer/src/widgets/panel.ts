import type { ComponentType } from 'react'

export type Area = 'left' | 'centre' | 'right' | 'bottom'

export interface Panel {
  readonly id: string
  readonly title: string
  readonly area: Area
  /** Shown first in its area, though it is not the first tab. */
  readonly isInFront?: boolean
  readonly Body: ComponentType
  /** Beside the title. */
  readonly Badge?: ComponentType
}
