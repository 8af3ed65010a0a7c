import { PROJECT_FILE, projectFormat, type BakeSettings } from '../project/index.ts'
import { parseDocument, valueOrThrow } from '../settings/index.ts'
import { changesBetween, proposalOf, type Proposal } from './changes.ts'
import { proposeTwentyFourSources } from './twenty-four-sources.ts'

export interface Preset {
  /** As `--preset` takes it. */
  readonly name: string
  readonly title: string
  readonly help: string
  /** `documents` is the text of each of the project's JSON files, by its path. */
  propose(documents: Readonly<Record<string, string>>): Proposal
}

/** Both generators' defaults. They bake a grid tile in pieces of 80 cells, and split only edges longer than 81. */
const SERVER_BAKE = {
  cellSizeYards: 0.26667,
  cellHeightYards: 0.26667,
  tileCells: 80,
  partition: 'watershed',
  minRegionCells: 60,
  mergeRegionCells: 50,
  maxEdgeYards: 21.61,
  maxEdgeErrorCells: 1.8,
  verticesPerPolygon: 6,
  detailSampleCells: 16,
  detailErrorCells: 1,
} satisfies Partial<BakeSettings>
/** Their agent is 2 cells in radius, 6 high, and climbs 6. */
const SERVER_AGENT = { radiusYards: 0.53334, heightYards: 1.60002, climbYards: 1.60002 }

function serverBake(server: string, slopeDegrees: number): Preset {
  return {
    name: `${server.toLowerCase()}-bake`,
    title: `${server}'s bake settings`,
    help: `The cells, regions, detail and first agent of its generator, which walks slopes of ${slopeDegrees}° and climbs 1.6 yd.`,
    propose(documents) {
      const project = valueOrThrow(parseDocument(documents[PROJECT_FILE]!, PROJECT_FILE, projectFormat))
      const agents = project.agents.with(0, { ...project.agents[0]!, ...SERVER_AGENT, slopeDegrees })
      const wanted = { ...project, agents, bake: { ...project.bake, ...SERVER_BAKE } }
      return proposalOf(documents, changesBetween(PROJECT_FILE, project, wanted))
    },
  }
}

export const PRESETS: readonly Preset[] = [
  {
    name: '24-sources',
    title: 'The 24-source priority table',
    help: 'The table of a TrinityCore playerbot module. Behaviours, rules and scenarios take its names. Sources of your own stay, and the old tuning is kept as a variant.',
    propose: proposeTwentyFourSources,
  },
  serverBake('AzerothCore', 60),
  serverBake('TrinityCore', 55),
]
