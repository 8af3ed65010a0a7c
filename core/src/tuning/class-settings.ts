import { z } from 'zod'
import { labelled, settingGroup, switchSetting } from '../settings/index.ts'
import { yards } from './measures.ts'

export const ROLES = ['tank', 'healer', 'melee', 'ranged'] as const

export type Role = (typeof ROLES)[number]

function classGroup(title: string, roles: Role[], rangeYards: number, { kites = false } = {}) {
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
      kites: switchSetting({
        title: 'Kites',
        help: 'Whether it runs from a melee attacker.',
        default: kites,
      }),
    },
  )
}

const classes = {
  warrior: classGroup('Warrior', ['melee', 'tank'], 2),
  paladin: classGroup('Paladin', ['melee', 'tank', 'healer'], 2),
  hunter: classGroup('Hunter', ['ranged'], 25, { kites: true }),
  rogue: classGroup('Rogue', ['melee'], 2),
  priest: classGroup('Priest', ['healer', 'ranged'], 20),
  mage: classGroup('Mage', ['ranged'], 22, { kites: true }),
  warlock: classGroup('Warlock', ['ranged'], 22, { kites: true }),
  druid: classGroup('Druid', ['healer', 'tank', 'melee', 'ranged'], 20),
  shaman: classGroup('Shaman', ['ranged', 'healer', 'melee'], 20),
  deathKnight: classGroup('Death knight', ['melee', 'tank'], 2),
  monk: classGroup('Monk', ['melee', 'tank', 'healer'], 2),
  demonHunter: classGroup('Demon hunter', ['melee', 'tank'], 2),
  evoker: classGroup('Evoker', ['ranged', 'healer'], 18, { kites: true }),
}

export type ClassName = keyof typeof classes

export const CLASS_NAMES = Object.keys(classes) as ClassName[]

export const classesSchema = settingGroup({ title: 'Classes', help: 'What sets each class apart.' }, classes)
