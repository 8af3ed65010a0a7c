// What games write in a CSV's optional columns. Each list is by lower case.
import { ACTOR_KINDS, type ActorKind } from '../../../runtime/commands/index.ts'
import { STEP_KINDS, type StepKind } from '../../../runtime/events/index.ts'
import type { ControlKind } from '../../../runtime/status-effects/index.ts'

export const NOTHING = new Set(['', '-', '0', 'none', 'null', 'nil', 'false', 'no', 'n/a', 'na', 'nan'])

const meanings = <Meaning extends string>(
  words: Partial<Record<Meaning, string>>,
): ReadonlyMap<string, Meaning> =>
  new Map(
    (Object.entries(words) as [Meaning, string][]).flatMap(([meaning, others]) =>
      [meaning, ...others.split(' ')].map((word) => [word, meaning] as const),
    ),
  )

export const CONTROLS = meanings<ControlKind>({
  stun: 'stunned',
  sleep: 'asleep sleeping',
  confuse: 'confused',
  root: 'rooted',
  fear: 'feared fleeing',
})

export const KINDS: ReadonlyMap<string, ActorKind> = new Map(ACTOR_KINDS.map((kind) => [kind, kind]))

export const EVENTS: ReadonlyMap<string, StepKind | 'remove'> = new Map([
  ...STEP_KINDS.map((kind) => [kind, kind] as const),
  ...meanings<StepKind | 'remove'>({
    relocation: 'spawn respawn revive teleport warp blink',
    pull: 'knockback push',
    air: 'jump',
    remove: 'despawn death',
  }),
])
