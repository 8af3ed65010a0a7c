// Places drops and jumps on a town of flat roofs, in which nearly every edge is a ledge, and then edits one roof.
import { threadBakers } from '@drover/core/internal/node'
import { Pipeline } from '@drover/core/internal/pipeline'
import { projectFormat, type Project } from '@drover/core/internal/project'
import { drawsFor } from '@drover/core/internal/random'
import { checkValue, valueOrThrow } from '@drover/core/internal/settings'
import { inCheckout } from './checkout.ts'
import { bestOf, timeMs, type Figure } from './figure.ts'

const HOUSES_ACROSS = 20
const PLOT_YARDS = 12
const LEAPER = { dropYards: 5, jumpYards: 3 }

/** Each edit gives the first house a height that it has not had. */
function townOf(agent: object, edits = 0): Project {
  const draw = drawsFor(1, 'town')
  const side = HOUSES_ACROSS * PLOT_YARDS
  const houses = Array.from({ length: HOUSES_ACROSS * HOUSES_ACROSS }, (_, house) => ({
    id: `house-${house}`,
    position: [house % HOUSES_ACROSS, -0.5, Math.floor(house / HOUSES_ACROSS)].map(
      (at) => (at + 0.5) * PLOT_YARDS,
    ),
    widthYards: draw(7, 10),
    heightYards: draw(2, 6) + (house === 0 ? 0.1 * edits : 0),
    depthYards: draw(7, 10),
  }))
  const ground = { id: 'ground', shape: 'floor', position: [side / 2, 0, side / 2], heightYards: 1 }
  const file = {
    formatVersion: 1,
    world: { worldUnitsPerYard: 1 },
    agents: [agent],
    pieces: [{ ...ground, widthYards: side, depthYards: side }, ...houses],
  }
  return valueOrThrow(checkValue(file, projectFormat.schema))
}

export async function benchLinks(): Promise<Figure[]> {
  const bakers = threadBakers(inCheckout('out/cli/bake-worker.js'), 2)
  const pipeline = new Pipeline({ read: () => Promise.resolve(undefined), bakers })
  const bakeMs = (project: Project, force: boolean): Promise<number> =>
    timeMs(() => pipeline.bake(project, { force }))
  let edits = 0
  const ms = await bestOf(3, {
    plain: () => bakeMs(townOf({}), true),
    placing: () => bakeMs(townOf(LEAPER), true),
    edit: () => bakeMs(townOf(LEAPER, ++edits), false),
  })
  const { drops, jumps } = (await pipeline.bake(townOf(LEAPER))).agents[0]!.stats
  await pipeline.dispose()
  return [
    { name: 'Drops placed', value: drops, unit: '' },
    { name: 'Jumps placed', value: jumps, unit: '' },
    { name: 'Bake without them', value: ms.plain, unit: 'ms' },
    { name: 'Bake with them', value: ms.placing, unit: 'ms' },
    { name: 'Rebake with them, after an edit', value: ms.edit, unit: 'ms' },
    { name: 'That rebake against the bake', value: (100 * ms.edit) / ms.placing, unit: '%', atMost: 25 },
  ]
}
