import { inlineBakers } from '@drover/core/internal/bake/tiles'
import { ProjectFolder } from '@drover/core/internal/node'
import { importMap, Pipeline, previewMap, starterFiles } from '@drover/core/internal/pipeline'
import { PROJECT_FILE, projectFormat, scenarioPath } from '@drover/core/internal/project'
import { drawsFor } from '@drover/core/internal/random'
import { middleOf, type Level } from '@drover/core/internal/runtime/navigation'
import { CLASS_NAMES } from '@drover/core/internal/runtime/tuning'
import { formatDocument, parseDocument, valueOrThrow } from '@drover/core/internal/settings'
import { distance, toShownWorld, type Vec3 } from '@drover/core/internal/space'
import { objOf, terrain } from '../terrain.ts'

/** The studio opens on the first in the alphabet. */
export const SCENARIOS = { few: 'bots-0100', many: 'bots-1000' }

const DURATION_MS = 10_000
const PARTY = 5
const MARCH_YARDS = 80

/** The 500,000-triangle terrain as a project on disk, with no tile baked. */
export async function writeTerrainProject(path: string): Promise<void> {
  const folder = new ProjectFolder(path)
  const obj = objOf(terrain())
  const preview = await previewMap('terrain.obj', () => Promise.resolve(obj))
  const { projectText, files } = importMap(undefined, preview, { worldUnitsPerYard: 1, up: 'y' })
  await folder.write({ ...starterFiles(), ...files, [PROJECT_FILE]: projectText })

  const pipeline = new Pipeline({ read: folder.read, bakers: inlineBakers })
  const project = valueOrThrow(parseDocument(projectText, PROJECT_FILE, projectFormat))
  await pipeline.withLevel(project, {}, (level) =>
    folder.write({
      [scenarioPath(SCENARIOS.few)]: scenarioOf(level, 100),
      [scenarioPath(SCENARIOS.many)]: scenarioOf(level, 1000),
    }),
  )
  await pipeline.dispose()
}

/** Each bot is an entry of its own. Three parties in four march, and the fourth fights a monster that fears it. */
function scenarioOf({ navmesh, frame }: Level, bots: number): string {
  const draw = drawsFor('studio')
  const [ground = []] = navmesh.graph.islands().sort((a, b) => b.length - a.length)
  const anywhere = (): Vec3 =>
    navmesh.nearest(middleOf(ground[Math.floor(draw(0, ground.length))]!))!.position

  const actors: object[] = []
  const events: object[] = []
  for (let party = 0; party < bots / PARTY; party++) {
    const start = anywhere()
    let goal = anywhere()
    while (Math.abs(distance(start, goal) - MARCH_YARDS) > 5) goal = anywhere()
    const [position, leader, monster] = [toShownWorld(frame, start), `bot-${party}-0`, `monster-${party}`]
    for (let member = 0; member < PARTY; member++) {
      actors.push({
        id: `bot-${party}-${member}`,
        kind: 'bot',
        class: CLASS_NAMES[actors.length % CLASS_NAMES.length],
        companions: false,
        position,
        ...(member > 0 ? { leader } : { quest: [toShownWorld(frame, goal)] }),
      })
    }
    if (party % 4 !== 0) continue
    actors.push({ id: monster, kind: 'npc', class: 'warrior', position })
    events.push(
      { atMs: 0, type: 'attack', actor: monster, target: leader },
      { atMs: 4000, type: 'shout', caster: monster, radiusYards: 10, durationMs: 4000 },
    )
  }
  return formatDocument({ formatVersion: 1, durationMs: DURATION_MS, actors, events })
}
