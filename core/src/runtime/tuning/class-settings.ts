import { z } from 'zod'
import { labelled, settingGroup, switchSetting } from '../../settings/index.ts'
import { abilitiesSchema, type AbilityDefaults } from './ability-settings.ts'
import { BEHAVIOUR_NAMES } from './behaviour-settings.ts'
import { yards } from './measures.ts'
import { ROLES, type Role } from './roles.ts'

function classGroup(
  title: string,
  roles: Role[],
  rangeYards: number,
  abilities: Record<string, AbilityDefaults>,
  { kites = false, deadZoneYards = 0 } = {},
) {
  return settingGroup(
    { title, help: `How the class ${title.toLowerCase()} moves in combat.` },
    {
      roles: labelled(
        { title: 'Roles', help: 'The roles that the class can take. The first is its default.' },
        z.array(z.enum(ROLES)).min(1),
      ).default(roles),
      rangeYards: yards('Range', rangeYards, 'How far from its target the class stands, whatever its role.', {
        min: 0.5,
      }),
      deadZoneYards: yards('Dead zone', deadZoneYards, 'It cannot hit a target nearer than this.'),
      kites: switchSetting({
        title: 'Kites',
        help: 'Whether it runs from a melee attacker.',
        default: kites,
      }),
      without: labelled(
        { title: 'Without', help: 'The behaviours that this class does not run.' },
        z.array(z.enum(BEHAVIOUR_NAMES)),
      ).default([]),
      abilities: abilitiesSchema(abilities),
    },
  )
}

const interrupt: AbilityDefaults = { kind: 'interrupt', maxYards: 5 }
const pet: AbilityDefaults = { kind: 'pet' }
const KITES = { kites: true }

const classes = {
  warrior: classGroup('Warrior', ['melee', 'tank'], 2, {
    charge: { kind: 'dash', minYards: 8, maxYards: 25 },
    interrupt,
  }),
  paladin: classGroup('Paladin', ['melee', 'tank', 'healer'], 2, { interrupt }),
  hunter: classGroup('Hunter', ['ranged'], 25, { pet }, { kites: true, deadZoneYards: 8 }),
  rogue: classGroup('Rogue', ['melee'], 2, {
    stealth: { kind: 'stealth', minYards: 6, maxYards: 25, speedFactor: 0.7 },
    interrupt,
  }),
  priest: classGroup('Priest', ['healer', 'ranged'], 20, {}),
  mage: classGroup(
    'Mage',
    ['ranged'],
    22,
    {
      slow: { kind: 'slow', speedFactor: 0.5, cooldownMs: 6000 },
      interrupt: { kind: 'interrupt', cooldownMs: 24_000 },
    },
    KITES,
  ),
  warlock: classGroup(
    'Warlock',
    ['ranged'],
    22,
    { pet, petInterrupt: { kind: 'petInterrupt', maxYards: 10, cooldownMs: 24_000 } },
    KITES,
  ),
  druid: classGroup('Druid', ['healer', 'tank', 'melee', 'ranged'], 20, {
    bearForm: { kind: 'form', maxYards: 8, role: 'tank', cooldownMs: 1500 },
  }),
  shaman: classGroup('Shaman', ['ranged', 'healer', 'melee'], 20, {
    totem: { kind: 'totem', maxYards: 30 },
    interrupt: { kind: 'interrupt', maxYards: 25 },
  }),
  deathKnight: classGroup('Death knight', ['melee', 'tank'], 2, {
    grip: { kind: 'pull', minYards: 8, cooldownMs: 25_000 },
    interrupt,
  }),
  monk: classGroup('Monk', ['melee', 'tank', 'healer'], 2, {
    roll: { kind: 'dash', minYards: 10, maxYards: 60, lengthYards: 12, cooldownMs: 10_000 },
    interrupt,
  }),
  demonHunter: classGroup('Demon hunter', ['melee', 'tank'], 2, {
    rush: { kind: 'dash', minYards: 8, lengthYards: 15, cooldownMs: 10_000 },
    retreat: { kind: 'retreat', maxYards: 5, lengthYards: 15, cooldownMs: 25_000 },
    interrupt,
  }),
  evoker: classGroup(
    'Evoker',
    ['ranged', 'healer'],
    18,
    { flight: { kind: 'fly', minYards: 25, maxYards: 60, lengthYards: 40, cooldownMs: 60_000 } },
    KITES,
  ),
}

export type ClassName = keyof typeof classes

export const CLASS_NAMES = Object.keys(classes) as ClassName[]

export const classesSchema = settingGroup({ title: 'Classes', help: 'What sets each class apart.' }, classes)
