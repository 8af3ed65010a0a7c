// Changes to a project that might mend a fault, and the trial that shows which one does.
import { figure } from '../../problems/index.ts'
import type { Project, Volume } from '../../project/index.ts'
import { prismOf } from '../../runtime/navigation/index.ts'
import type { Edit, JsonPath } from '../../settings/index.ts'
import { boundsOf, toShownWorld, type Vec3 } from '../../space/index.ts'
import { isSaneSize, recipeOf } from '../tiles/index.ts'
import { titleOf, withEdits } from './changes.ts'
import type { Fix } from './finding.ts'
import type { Inquiry } from './inquiry.ts'
import { grown, overlaps, rectHolds, rectRound, type Rect } from './patch/rect.ts'
import type { Fault } from './patch/trial.ts'
import type { Patch } from './patches.ts'
import type { Survey } from './survey.ts'

/** A trial is several bakes, so only the worst findings of a kind have one. The rest move up as those are mended. */
export const MOST_TRIALS = 10
const FINEST_CELL_YARDS = 0.05

export interface Case {
  readonly patch: Patch
  /** The ground that is baked again. */
  readonly rect: Rect
  readonly fault: Fault
  /** The mildest first. */
  readonly candidates: readonly Fix[]
}

export interface Cure {
  readonly fix: Fix
  /** Whether a path still leads through the place. */
  readonly isOpen: boolean
}

/** For each case, the first candidate with which the fault was gone. */
export async function curesFor(
  survey: Survey,
  inquiry: Inquiry,
  cases: readonly Case[],
): Promise<(Cure | undefined)[]> {
  const { project, geometry, agentIndex } = survey
  const tried = cases.map(({ candidates }) =>
    candidates
      .map((fix) => ({ fix, changed: withEdits(project, fix.edits) }))
      .filter(({ changed }) =>
        isSaneSize(geometry, recipeOf(changed, changed.agents[agentIndex]!, geometry.frame)),
      ),
  )
  const verdicts = await inquiry.ask(
    cases.map(({ patch, rect, fault }, index) => {
      const projects = tried[index]!.map(({ changed }) => excerptOf(survey, inquiry, changed, rect))
      return inquiry.patches.question(patch, rect, 'trial', { fault, frame: geometry.frame, projects })
    }),
  )
  return verdicts.map(({ cure, isOpen }, index) =>
    cure < 0 ? undefined : { fix: tried[index]![cure]!.fix, isOpen },
  )
}

/** Only what can change the navmesh in `rect`, so that an edit elsewhere does not repeat the trial. */
function excerptOf(survey: Survey, { patches }: Inquiry, project: Project, rect: Rect): Project {
  const { frame, bounds: whole } = survey.geometry
  const limits = patches.rules.bounds ?? {
    min: [-Infinity, whole.min[1] - 1, -Infinity],
    max: [Infinity, whole.max[1] + 1, Infinity],
  }
  const corners: Vec3[] = [
    [Math.max(rect.minX, limits.min[0]), limits.min[1], Math.max(rect.minZ, limits.min[2])],
    [Math.min(rect.maxX, limits.max[0]), limits.max[1], Math.min(rect.maxZ, limits.max[2])],
  ]
  const bounds = boundsOf(corners.flatMap((corner) => toShownWorld(frame, corner)))
  const isNear = (volume: Volume): boolean =>
    overlaps(grown(rect, patches.rules.marginYards), rectRound(prismOf(volume, frame).outline))
  const isInside = (end: Vec3): boolean => rectHolds(rect, survey.local(end)[0], survey.local(end)[2])
  return {
    ...project,
    ...{
      maps: [],
      pieces: [],
      doors: [],
      spawns: [],
      markers: [],
      routes: [],
      waivers: [],
      navmesh: undefined,
    },
    agents: [project.agents[survey.agentIndex]!],
    bake: { ...project.bake, bounds, pruneIslands: false },
    areaVolumes: project.areaVolumes.filter(isNear),
    overrides: project.overrides.filter(isNear),
    zones: project.zones.filter(isNear),
    links: project.links.filter(({ from, to }) => isInside(from) && isInside(to)),
  }
}

/** Makes the changes that the checks try. */
export class Changes {
  readonly #survey: Survey

  constructor(survey: Survey) {
    this.#survey = survey
  }

  agent(key: 'radiusYards' | 'heightYards' | 'climbYards' | 'slopeDegrees', value: number): Fix {
    return settings([[['agents', this.#survey.agentIndex, key], value]])
  }

  /** Nothing if it is as low already. */
  edgeError(cells: number): Fix[] {
    return cells < this.#survey.project.bake.maxEdgeErrorCells
      ? [settings([[['bake', 'maxEdgeErrorCells'], cells]])]
      : []
  }

  /** The navmesh's heights, sampled more closely. */
  closerFit(): Fix[] {
    const { detailSampleCells } = this.#survey.project.bake
    const cells = detailSampleCells === 0 || detailSampleCells > 6 ? 6 : Math.max(1, detailSampleCells / 2)
    return [settings([[['bake', 'detailSampleCells'], cells]])]
  }

  /** Nothing if the cells would be too small. */
  finerCells(parts: { cellSizeYards?: number; cellHeightYards?: number }): Fix[] {
    const { bake } = this.#survey.project
    const sizes = (['cellSizeYards', 'cellHeightYards'] as const).flatMap((key): [JsonPath, number][] =>
      parts[key] ? [[['bake', key], bake[key] / parts[key]]] : [],
    )
    return sizes.every(([, yards]) => yards >= FINEST_CELL_YARDS) ? [settings(sizes)] : []
  }

  climbRound(points: readonly Vec3[], climbYards: number): Fix {
    const entry = { ...this.#volumeRound(points), climbYards: rounded(climbYards) }
    return {
      title: `Add an override here with a climb of ${figure(climbYards)} yd`,
      edits: [this.#added('overrides', 'steps', entry)],
    }
  }

  cutOut(points: readonly Vec3[]): Fix {
    const { areas } = this.#survey.project
    const known = areas.find(({ walkable }) => !walkable)?.id
    const area = known ?? freshId(areas, 'blocked')
    const edits = [
      ...(known ? [] : [{ path: ['areas', areas.length], value: { id: area, cost: 1, walkable: false } }]),
      this.#added('areaVolumes', 'snag', { area, ...this.#volumeRound(points) }),
    ]
    return { title: 'Cut this place out of the navmesh', edits }
  }

  link(ends: readonly [Vec3, Vec3]): Fix {
    const [from, to] = ends.map((end) => toShownWorld(this.#survey.geometry.frame, end))
    return {
      title: 'Add a link across it',
      edits: [this.#added('links', 'passage', { from, to, radiusYards: 1, twoWay: true })],
    }
  }

  /** With room for the body all round. */
  #volumeRound(points: readonly Vec3[]): Volume {
    const { geometry, agent, stepYards } = this.#survey
    const { min, max } = boundsOf(points.flat())
    const { minX, minZ, maxX, maxZ } = grown(rectRound(points), agent.radiusYards + 0.6)
    const y = min[1] - stepYards / 2
    const corners: Vec3[] = [
      [minX, y, minZ],
      [minX, y, maxZ],
      [maxX, y, maxZ],
      [maxX, y, minZ],
    ]
    return {
      outline: corners.map((corner) => toShownWorld(geometry.frame, corner)),
      heightYards: Number((max[1] - y + stepYards).toFixed(1)),
    }
  }

  /** It is for this agent alone, as the trial is. */
  #added(list: 'overrides' | 'areaVolumes' | 'links', name: string, entry: object): Edit {
    const { project, agent } = this.#survey
    const agents = project.agents.length > 1 ? { agents: [agent.id] } : {}
    return {
      path: [list, project[list].length],
      value: { id: freshId(project[list], name), ...entry, ...agents },
    }
  }
}

const rounded = (value: number): number => Number(value.toFixed(4))

function settings(values: readonly (readonly [JsonPath, number])[]): Fix {
  const edits = values.map(([path, value]) => ({ path, value: rounded(value) }))
  return { title: titleOf(edits), edits }
}

function freshId(taken: readonly { readonly id: string }[], name: string): string {
  let id = name
  for (let number = 2; taken.some((entry) => entry.id === id); number++) id = `${name}-${number}`
  return id
}
