import type { ActorSnapshot } from '@drover/core/internal/analysis/trace'

export const FEAR_COLOUR = '#c490ff'
export const HAZARD_COLOUR = '#ff4d5e'
const CONTROL_COLOUR = '#f2f2f2'
const UNCLAIMED_COLOUR = '#b4bcc8'

/** The sources that meet most often in a fight are the farthest apart. */
const SOURCE_COLOURS: Record<string, string> = {
  DEATH_RECOVERY: '#e6dcc8',
  BOSS_MECHANIC: '#ff7a3d',
  OBSTACLE_AVOIDANCE: '#d9a066',
  EMERGENCY_DEFENSIVE: '#e5484d',
  INTERRUPT_POSITIONING: '#e879f9',
  COMBAT_AI: '#ff7fb0',
  ROLE_POSITIONING: '#ffd84d',
  KITING: '#45e6e0',
  PET_POSITIONING: '#c3e05a',
  FORMATION: '#9fd0ff',
  COMBAT_MOVEMENT_STRATEGY: '#5c8dff',
  PVP_OBJECTIVE: '#8f84f0',
  FOLLOW: '#5fdc78',
  QUEST: '#ffb88a',
  LOOT: '#bfa23a',
  EXPLORATION: '#3fa98f',
  IDLE: '#7f8b9e',
}
const DECLARED_COLOURS = ['#f9a8d4', '#a7f3d0', '#fde68a', '#bfdbfe', '#fca5a5', '#d9f99d', '#ddd6fe']

/** A source's one colour. It follows from the name, so no change of priority alters it. */
export function sourceColour(source: string): string {
  let hash = 0
  for (const letter of source) hash = (hash * 31 + letter.charCodeAt(0)) % 1009
  return SOURCE_COLOURS[source] ?? DECLARED_COLOURS[hash % DECLARED_COLOURS.length]!
}

/** What has hold of an actor: a control, a source or nothing. */
export interface Driver {
  readonly name: string
  readonly colour: string
}

export function driverOf({ source, control }: Pick<ActorSnapshot, 'source' | 'control'>): Driver {
  if (control) return { name: control, colour: control === 'fear' ? FEAR_COLOUR : CONTROL_COLOUR }
  return source
    ? { name: source, colour: sourceColour(source) }
    : { name: 'no request', colour: UNCLAIMED_COLOUR }
}

export const NAVMESH_COLOUR = '#0f86c6'
export const LEAP_COLOURS = { drop: '#ff5ce1', jump: '#b6f35c' }

export const TONES = { good: '#62cf8e', warning: '#e9b755', error: '#ff7b72', note: '#5aa9f0' }
