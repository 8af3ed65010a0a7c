import type { z } from 'zod'
import { choiceSetting, switchSetting } from '../../settings/index.ts'
import { yards } from './measures.ts'

/** The ways in which one game's fear differs from another's. Their defaults are the `reference` profile. */
export const profileSwitches = {
  farHeading: choiceSetting({
    title: 'Far: heading',
    help: "toward: back to the caster. mirrored: straight away, reflected in the game's X axis.",
    choices: ['toward', 'mirrored'],
    default: 'toward',
  }),
  pathLimit: choiceSetting({
    title: 'Longest path counts',
    help: 'yards: as written. points: as points 4 yd apart, so that a limit of 30 allows 20 yd.',
    choices: ['yards', 'points'],
    default: 'yards',
  }),
  distance: choiceSetting({
    title: 'Distance to the caster',
    help: 'ground: seen from above. 3d: in a straight line, so that a caster on another floor is farther off.',
    choices: ['ground', '3d'],
    default: 'ground',
  }),
  combatReachYards: yards('Combat reach', 0, "Taken off the distance twice: the caster's and the victim's.", {
    max: 20,
  }),
  addsFacing: switchSetting({
    title: 'Add facing',
    help: "The victim's facing, from the game's X axis, is added to every heading.",
    default: false,
  }),
  refusesShortPaths: switchSetting({
    title: 'Refuse short paths',
    help: 'Off, there is no shortest path.',
    default: true,
  }),
  fallsBack: switchSetting({
    title: 'Fall back',
    help: 'Off, the victim heeds its caster however many paths fail.',
    default: true,
  }),
  acceptsPartialPaths: switchSetting({
    title: 'Accept partial paths',
    help: 'A path that stops short of its goal is walked as far as it goes.',
    default: false,
  }),
  firstCollision: choiceSetting({
    title: 'First collision',
    help: 'geometry: the navmesh, walls and doors cut a leg short. navmesh-ray: only the navmesh, at 99% of the way.',
    choices: ['geometry', 'navmesh-ray'],
    default: 'geometry',
  }),
  ignoresDoors: switchSetting({
    title: 'Ignore doors',
    help: 'Fear runs through closed doors, as it does where the server does not know of them.',
    default: false,
  }),
}

type Switches = { [Key in keyof typeof profileSwitches]: z.output<(typeof profileSwitches)[Key]> }

const SERVER = {
  farHeading: 'mirrored',
  pathLimit: 'points',
  distance: '3d',
  combatReachYards: 1.5,
  acceptsPartialPaths: true,
  firstCollision: 'navmesh-ray',
} as const

/** Where each profile departs from the reference. */
export const FEAR_PROFILES = {
  reference: {},
  azerothcore: SERVER,
  trinitycore: { ...SERVER, addsFacing: true, refusesShortPaths: false, fallsBack: false },
} as const satisfies Record<string, Partial<Switches>>

export type FearProfile = keyof typeof FEAR_PROFILES

export const profileSetting = choiceSetting({
  title: 'Profile',
  help: 'Whose fear this is. It sets each switch that the file does not.',
  choices: Object.keys(FEAR_PROFILES) as FearProfile[],
  default: 'reference',
})

/** Fills in the switches of the profile that a `fear` section names. Faults are left for its schema to find. */
export function withProfile(section: unknown): unknown {
  const profile = (section as { profile?: unknown } | null | undefined)?.profile
  if (typeof profile !== 'string' || !Object.hasOwn(FEAR_PROFILES, profile)) return section
  return { ...FEAR_PROFILES[profile as FearProfile], ...(section as object) }
}
