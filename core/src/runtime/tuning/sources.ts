import { z } from 'zod'
import { labelled, numberSetting, quantity } from '../../settings/index.ts'

/** A system that may ask to move an actor. */
export interface SourceDeclaration {
  /** Its priority until `priorities` says otherwise. */
  readonly priority: number
  readonly help: string
}

export const BUILT_IN_SOURCES = {
  DEATH_RECOVERY: { priority: 255, help: 'Running from the graveyard to the corpse.' },
  BOSS_MECHANIC: { priority: 240, help: 'Getting out of a hazard, onto safe ground.' },
  OBSTACLE_AVOIDANCE: { priority: 230, help: 'Going round what the navmesh does not know.' },
  EMERGENCY_DEFENSIVE: { priority: 220, help: 'Getting away at low health.' },
  INTERRUPT_POSITIONING: { priority: 180, help: 'Getting in range of a casting enemy.' },
  COMBAT_AI: { priority: 170, help: "A class's own moves, and a monster's chase." },
  ROLE_POSITIONING: { priority: 160, help: 'Tank in front, melee behind, ranged and healer at range.' },
  KITING: { priority: 155, help: 'Keeping away from a melee attacker.' },
  PET_POSITIONING: { priority: 150, help: 'Keeping a pet at its target or at heel.' },
  FORMATION: { priority: 130, help: 'Taking a slot in a formation.' },
  COMBAT_MOVEMENT_STRATEGY: { priority: 120, help: 'Generic combat movement: a spot by class alone.' },
  PVP_OBJECTIVE: { priority: 110, help: 'Going for the flag or the base.' },
  FOLLOW: { priority: 60, help: 'Following the leader, out of combat.' },
  QUEST: { priority: 40, help: 'Walking to a quest objective.' },
  LOOT: { priority: 30, help: 'Walking to a corpse to loot it.' },
  EXPLORATION: { priority: 10, help: 'Wandering nearby.' },
  IDLE: { priority: 0, help: 'Shifting about with nothing to do.' },
} as const satisfies Record<string, SourceDeclaration>

export type BuiltInSource = keyof typeof BUILT_IN_SOURCES

/** From the highest down. A tier only names a range of priorities: the arbiter compares the numbers. */
export const TIERS = [
  { name: 'critical', from: 200 },
  { name: 'high', from: 150 },
  { name: 'medium', from: 100 },
  { name: 'low', from: 50 },
  { name: 'minimal', from: 0 },
] as const

/**
 * A span of priorities: `low` starts at 50, `medium` at 100, `high` at 150 and `critical` at 200.
 * @example
 * const tier: Tier = tierOf(240)
 */
export type Tier = (typeof TIERS)[number]['name']

/**
 * The tier that a priority falls in.
 * @example
 * tierOf(155) // 'high'
 */
export function tierOf(priority: number): Tier {
  return TIERS.find(({ from }) => priority >= from)?.name ?? 'minimal'
}

export const PRIORITY_RANGE = { unit: '', min: 0, max: 255, whole: true } as const

const prioritySchema = quantity({ title: 'Priority', help: 'The higher source wins.', ...PRIORITY_RANGE })

export const sourcesSchema = labelled(
  { title: 'Sources', help: "Your game's own sources, by name, beside the built-in ones." },
  z.record(
    z.string(),
    z.strictObject({
      priority: prioritySchema,
      help: labelled({ title: 'Help', help: 'What the source is for.' }, z.string()).default(''),
    }),
  ),
).default({})

export const withoutSourcesSchema = labelled(
  { title: 'Without sources', help: 'Built-in sources that your game does not have. They leave the table.' },
  z.array(z.enum(Object.keys(BUILT_IN_SOURCES))),
).default([])

/** Every source that the tuning knows, with its priority as declared, before any override. */
export function declaredSources(tuning: {
  readonly sources: Readonly<Record<string, SourceDeclaration>>
  readonly withoutSources: readonly string[]
}): Record<string, SourceDeclaration> {
  const builtIn = Object.entries(BUILT_IN_SOURCES).filter(([name]) => !tuning.withoutSources.includes(name))
  return { ...Object.fromEntries(builtIn), ...tuning.sources }
}

const builtInPriorities = Object.entries(BUILT_IN_SOURCES).map(
  ([name, { priority, help }]) =>
    [name, numberSetting({ title: name, help, ...PRIORITY_RANGE, default: priority })] as const,
)

export const prioritiesSchema = labelled(
  { title: 'Priorities', help: 'Who may move a bot: a higher source displaces a lower one.' },
  z.object(Object.fromEntries(builtInPriorities)).catchall(prioritySchema),
).prefault({})

/** The name of a source. That it exists is checked once the whole tuning is known. */
export function sourceName(label: { title: string; help: string }): z.ZodString {
  return labelled(label, z.string()).meta({ examples: Object.keys(BUILT_IN_SOURCES) })
}
