import type { z } from 'zod'
import { DroverError, suggestName } from '../../problems/index.ts'
import { agentNamed, type Project } from '../../project/index.ts'
import { MAX_SEED } from '../../runtime/commands/index.ts'
import { checkValue, numberSetting, quantity, settingGroup, valueOrThrow } from '../../settings/index.ts'

const count = (title: string, help: string, value: number, min: number) =>
  numberSetting({ title, help, unit: '', min, max: 64, whole: true, default: value })

export const auditSchema = settingGroup(
  { title: 'Audit', help: 'Which fears are tried.' },
  {
    spacingYards: quantity({
      title: 'Spacing',
      help: 'The gap between the spots that are tried. By default it grows with the map.',
      unit: 'yd',
      min: 0.5,
      max: 200,
    }).optional(),
    // With fewer fears at a spot, no excess could be told from chance.
    bearings: count('Bearings', 'How many sides of each spot the caster stands on.', 8, 4),
    seeds: count('Seeds', 'How many fears are cast from each side.', 2, 1),
    casterYards: numberSetting({
      title: 'Caster at',
      help: 'How far from the victim the caster stands, where there is room.',
      unit: 'yd',
      min: 0,
      max: 100,
      default: 5,
    }),
    fearMs: numberSetting({
      title: 'Fear lasts',
      help: 'How long each fear lasts.',
      unit: 'ms',
      min: 1000,
      max: 60_000,
      whole: true,
      default: 8000,
    }),
    seed: numberSetting({
      title: 'Seed',
      help: 'Decides every draw.',
      unit: '',
      min: 0,
      max: MAX_SEED,
      whole: true,
      default: 1,
    }),
  },
)

interface Place {
  /** Two opposite corners, in world coordinates: four numbers along the ground, or six with their heights. */
  readonly region?: readonly number[] | undefined
  /** The id of a zone. */
  readonly zone?: string | undefined
}

interface Agents {
  /** Whose navmesh fear paths on. */
  readonly agent: string
  /** Whose navmesh the victim must walk back on. */
  readonly victimAgent: string
}

export type AuditSettings = z.output<typeof auditSchema> & Agents & Place
export type AuditChoices = { readonly [Key in keyof AuditSettings]?: AuditSettings[Key] | undefined }

/** Fills in what was not chosen. Fear paths on the first agent, and the victim is the one that climbs worst. */
export function auditSettingsOf(
  project: Project,
  { agent, victimAgent, region, zone, ...numbers }: AuditChoices = {},
): AuditSettings {
  const zones = project.zones.map(({ id }) => id)
  if (zone !== undefined && !zones.includes(zone)) {
    const remedy = zones.length > 0 ? suggestName(zone, zones) : 'Draw one in the studio, or give a region.'
    throw new DroverError({ code: 'unknown-name', message: `There is no zone "${zone}".`, remedy })
  }
  const fled = agentNamed(project, agent)
  const [strictest] = [fled, ...project.agents].sort(
    (a, b) => a.slopeDegrees - b.slopeDegrees || a.climbYards - b.climbYards,
  )
  return {
    ...valueOrThrow(checkValue(numbers, auditSchema)),
    ...(zone === undefined ? region && { region } : { zone }),
    agent: fled.id,
    victimAgent: agentNamed(project, victimAgent ?? strictest!.id).id,
  }
}
