import { aggro } from './aggro.ts'
import type { Behaviour } from './behaviour.ts'
import { combatMovement } from './combat-movement.ts'
import { encounter } from './encounter.ts'
import { follow } from './follow.ts'
import { kiting } from './kiting.ts'
import { rolePositioning } from './role-positioning.ts'

/** In the order in which they ask within a tick. Of several that share a source, the first with a wish speaks. */
export const BEHAVIOURS: readonly Behaviour[] = [
  encounter,
  aggro,
  rolePositioning,
  kiting,
  combatMovement,
  follow,
]
