import { z } from 'zod'
import { choiceSetting, labelled, settingGroup } from '../../settings/index.ts'
import { sourceName, type BuiltInSource } from './sources.ts'

const SEVERITIES = ['error', 'warning', 'note', 'off'] as const

/** Every source in `higher` must outrank every source in `lower`. */
export interface OrderingRule {
  readonly higher: readonly string[]
  readonly lower: readonly string[]
  readonly severity: (typeof SEVERITIES)[number]
  /** What goes wrong when the rule is broken. */
  readonly otherwise: string
}

const COMBAT_POSITIONING: BuiltInSource[] = [
  'INTERRUPT_POSITIONING',
  'COMBAT_AI',
  'ROLE_POSITIONING',
  'KITING',
  'COMBAT_MOVEMENT_STRATEGY',
]

const BUILT_IN_RULES: Record<string, OrderingRule> = {
  mechanicsOverCombat: {
    higher: ['BOSS_MECHANIC'],
    lower: COMBAT_POSITIONING,
    severity: 'error',
    otherwise: 'Bots will stand in hazards to keep their place.',
  },
  combatOverFollow: {
    higher: COMBAT_POSITIONING,
    lower: ['FOLLOW'],
    severity: 'error',
    otherwise: 'Bots will trail their leader instead of fighting.',
  },
  followOverErrands: {
    higher: ['FOLLOW'],
    lower: ['QUEST', 'LOOT'],
    severity: 'error',
    otherwise: 'Bots will leave the party for errands.',
  },
  kitingOverGeneric: {
    higher: ['KITING'],
    lower: ['COMBAT_MOVEMENT_STRATEGY'],
    severity: 'error',
    otherwise: 'Generic combat movement will keep a kiter within reach of its attacker.',
  },
  objectiveOverGeneric: {
    higher: ['PVP_OBJECTIVE'],
    lower: ['COMBAT_MOVEMENT_STRATEGY'],
    severity: 'note',
    otherwise: 'Bots in combat will not go for the objective.',
  },
}

const sourceList = (title: string, help: string) =>
  labelled({ title, help }, z.array(sourceName({ title: 'Source', help })).min(1))

const higher = sourceList('Higher', 'The sources that must win.')
const lower = sourceList('Lower', 'The sources that must give way.')
const otherwise = labelled(
  { title: 'Otherwise', help: 'What goes wrong when the rule is broken.' },
  z.string(),
)
const severity = (value: OrderingRule['severity']) =>
  choiceSetting({
    title: 'Severity',
    help: 'A broken error fails a check and stops an export. off ignores the rule.',
    choices: SEVERITIES,
    default: value,
  })

const builtInRules = Object.entries(BUILT_IN_RULES).map(([name, rule]) => {
  const group = settingGroup(
    { title: name, help: `${rule.higher.join(', ')} must outrank ${rule.lower.join(', ')}.` },
    {
      higher: higher.default([...rule.higher]),
      lower: lower.default([...rule.lower]),
      severity: severity(rule.severity),
      otherwise: otherwise.default(rule.otherwise),
    },
  )
  return [name, group] as const
})

export const rulesSchema = labelled(
  { title: 'Ordering rules', help: 'Which sources must outrank which. Add your own under any name.' },
  z
    .object(Object.fromEntries(builtInRules))
    .catchall(
      z.strictObject({ higher, lower, severity: severity('error'), otherwise: otherwise.default('') }),
    ),
).prefault({})
