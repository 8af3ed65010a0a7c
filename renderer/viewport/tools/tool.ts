import type { Stage } from '../stage.ts'

/** What the pointer does in the viewport. */
export interface Tool {
  /** Takes a drag by giving the function that follows it. */
  grab?(press: PointerEvent, stage: Stage): ((move: PointerEvent) => void) | undefined
  /** Takes a click by returning true. */
  click?(click: PointerEvent, stage: Stage): boolean
}
