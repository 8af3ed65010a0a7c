import { z } from 'zod'
import { choiceSetting, labelled, settingGroup, switchSetting } from '../../settings/index.ts'
import { factor, milliseconds, yards } from './measures.ts'
import { ROLES, type Role } from './roles.ts'

const ABILITY_KINDS = [
  ...['dash', 'fly', 'retreat', 'pull', 'slow', 'stealth'],
  ...['form', 'totem', 'pet', 'interrupt', 'petInterrupt'],
] as const

export type AbilityKind = (typeof ABILITY_KINDS)[number]

/** A built-in ability: its kind, and whatever differs from the plain defaults. */
export interface AbilityDefaults {
  readonly kind: AbilityKind
  readonly minYards?: number
  readonly maxYards?: number
  readonly cooldownMs?: number
  readonly lengthYards?: number
  readonly speedFactor?: number
  readonly durationMs?: number
  readonly role?: Role
}

const kind = labelled({ title: 'Kind', help: 'What the ability does.' }, z.enum(ABILITY_KINDS))

function measures(given: Partial<AbilityDefaults>) {
  const { minYards = 0, maxYards = 30, cooldownMs = 15_000, lengthYards = 25 } = given
  const { speedFactor = 3, durationMs = 8000, role = 'tank' } = given
  return {
    enabled: switchSetting({ title: 'Enabled', help: 'Whether the class has it.', default: true }),
    minYards: yards('From', minYards, 'It is not used on an enemy nearer than this.'),
    maxYards: yards('To', maxYards, 'It is not used on an enemy farther than this.'),
    cooldownMs: milliseconds('Cooldown', cooldownMs, 'The wait between two uses.', { max: 600_000 }),
    lengthYards: yards('Length', lengthYards, 'How far a dash, a flight or a retreat goes, at most.'),
    speedFactor: factor('Speed', speedFactor, "The user's speed meanwhile; for a slow, the victim's.", {
      min: 0.05,
    }),
    durationMs: milliseconds('Duration', durationMs, 'How long a slow or stealth lasts.', { min: 50 }),
    role: choiceSetting({
      title: 'Role',
      help: 'The role that a form gives.',
      choices: ROLES,
      default: role,
    }),
  }
}

const ownAbility = z.strictObject({ kind, ...measures({}) })

export type Ability = z.output<typeof ownAbility>

export function abilitiesSchema(builtIn: Readonly<Record<string, AbilityDefaults>>) {
  const groups = Object.entries(builtIn).map(([title, given]) => {
    const shape = { kind: kind.default(given.kind), ...measures(given) }
    return [title, settingGroup({ title, help: `An ability of the kind ${given.kind}.` }, shape)] as const
  })
  return labelled(
    { title: 'Abilities', help: 'Those that make something move. Add your own under any name.' },
    z.object(Object.fromEntries(groups)).catchall(ownAbility),
  ).prefault({})
}
