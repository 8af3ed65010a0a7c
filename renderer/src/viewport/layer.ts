import type { LucideIcon } from 'lucide-react'
import type { Shown } from './shown.ts'
import type { Stage } from './stage.ts'

/** One kind of thing that the viewport draws. It reaches Babylon only through the stage, which loads late. */
export interface Layer {
  readonly id: string
  /** Gives the layer a switch in the viewport and in the View menu. */
  readonly toggle?: { readonly label: string; readonly icon: LucideIcon }
  /** Gives the function that draws a frame. Whatever it does not draw in that frame is not seen. */
  create(stage: Stage): (shown: Shown) => void
}

/** Builds something from a value, and builds it afresh only when the value is another. */
export function keptFor<Key, Built extends { dispose(): void }>(
  build: (key: Key) => Built,
): (key: Key | undefined) => Built | undefined {
  let kept: { key: Key; built: Built } | undefined
  return (key) => {
    if (kept?.key === key) return kept?.built
    kept?.built.dispose()
    kept = key === undefined ? undefined : { key, built: build(key) }
    return kept?.built
  }
}
