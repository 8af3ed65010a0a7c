import type { Stage } from '../stage.ts'

export interface Drag {
  readonly follow: (move: PointerEvent) => void
  /** The button is let go. A drag that Escape has ended is never dropped. */
  readonly drop?: () => void
}

/** What the pointer does in the viewport. */
export interface Tool {
  /** Takes a press, in case it becomes a drag. */
  grab?(press: PointerEvent, stage: Stage): Drag | Drag['follow'] | undefined
  /** Takes a click by returning true. */
  click?(click: PointerEvent, stage: Stage): boolean
  /** The pointer moves with no button held. */
  hover?(move: PointerEvent, stage: Stage): void
}
