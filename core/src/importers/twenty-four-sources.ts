import { parse } from 'jsonc-parser'
import { DroverError } from '../problems/index.ts'
import { scenarioName } from '../project/index.ts'
import { defaultTuning, parseTuning, type Tuning } from '../runtime/tuning/index.ts'
import { isGroup, nestingProblem } from '../settings/index.ts'
import { changesBetween, type Proposal } from './changes.ts'
import { retuned, type Documents } from './retune.ts'

const BUILT_IN = {
  DEATH_RECOVERY: 255,
  BOSS_MECHANIC: 250,
  EMERGENCY_DEFENSIVE: 240,
  INTERRUPT_POSITIONING: 220,
  COMBAT_AI: 180,
  KITING: 175,
  ROLE_POSITIONING: 170,
  FORMATION: 160,
  PET_POSITIONING: 155,
  COMBAT_MOVEMENT_STRATEGY: 130,
  FOLLOW: 70,
  QUEST: 50,
  LOOT: 40,
  EXPLORATION: 20,
  IDLE: 0,
}

const ADDED: Tuning['sources'] = {
  OBSTACLE_AVOIDANCE_EMERGENCY: { priority: 245, help: 'Going round what the navmesh does not know.' },
  PVP_FLAG_CAPTURE: { priority: 210, help: 'Going for the flag or the base.' },
  DUNGEON_MECHANIC: { priority: 205, help: "Doing what a dungeon's mechanic asks." },
  ESCORT_QUEST: { priority: 200, help: 'Keeping up with whoever is escorted.' },
  CHARGE_INTERCEPT: { priority: 150, help: 'Charging or intercepting a target.' },
  PVP_TACTICAL: { priority: 120, help: 'Taking ground in a battleground.' },
  TACTICAL_POSITIONING: { priority: 115, help: 'Finding a better spot in a fight.' },
  DUNGEON_POSITIONING: { priority: 110, help: 'Stacking, spreading or waiting at a pull spot.' },
  GROUP_COORDINATION: { priority: 100, help: 'Moving with the group.' },
}

/** The built-in sources that this table knows by other names. */
const RENAMED = new Map([
  ['OBSTACLE_AVOIDANCE', 'OBSTACLE_AVOIDANCE_EMERGENCY'],
  ['PVP_OBJECTIVE', 'PVP_FLAG_CAPTURE'],
])

export function proposeTwentyFourSources(documents: Documents): Proposal {
  const inScenarios = Object.entries(documents)
    .filter(([file]) => scenarioName(file) !== undefined)
    .flatMap(([file, text]) => {
      const tooDeep = nestingProblem(text, file)
      if (tooDeep) throw new DroverError(tooDeep)
      const scenario: unknown = parse(text)
      return changesBetween(file, scenario, renamed(scenario))
    })
  return retuned(documents, (current) => ({ tuning: withTable(current), warnings: [] }), {
    keepsBackup: true,
    others: inScenarios,
  })
}

function withTable(current: Tuning): Tuning {
  const tuning = renamed({ ...current, sources: {}, priorities: {}, withoutSources: [] }) as Tuning
  const { dungeonConduct } = tuning.behaviours
  if (dungeonConduct.source === defaultTuning.behaviours.dungeonConduct.source)
    dungeonConduct.source = 'DUNGEON_POSITIONING'

  const own = Object.keys(current.sources).map((name) => [
    name,
    ADDED[name]?.priority ?? current.priorities[name],
  ])
  return parseTuning({
    ...tuning,
    withoutSources: [...RENAMED.keys()],
    sources: { ...ADDED, ...current.sources },
    priorities: { ...BUILT_IN, ...(Object.fromEntries(own) as object) },
  })
}

function renamed(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(renamed)
  if (isGroup(value))
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, renamed(inner)]))
  return typeof value === 'string' ? (RENAMED.get(value) ?? value) : value
}
