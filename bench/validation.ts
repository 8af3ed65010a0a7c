// Validation against the bake, each on two warm workers: of the terrain, of a small town on a huge plain, and after an edit.
import { box, meshOf } from '@drover/core/internal/bake/geometry'
import { Validator, type Checkers } from '@drover/core/internal/bake/validation'
import type { MapMesh } from '@drover/core/internal/map'
import { threadBakers, threadCheckers } from '@drover/core/internal/node'
import { Pipeline } from '@drover/core/internal/pipeline'
import type { Project } from '@drover/core/internal/project'
import { inCheckout } from './checkout.ts'
import { bestOf, timeMs, type Figure } from './figure.ts'
import { objOf, projectAfter, terrain } from './terrain.ts'

const WORKERS = 2
const ROUNDS = 3
const EDITS = 10
const PLAIN_YARDS = 1500

export async function benchValidation(): Promise<Figure[]> {
  const threads = threadCheckers(inCheckout('out/cli/check-worker.js'), WORKERS)
  const warm = Array.from({ length: WORKERS }, () => threads.spawn())
  let [spawned, scans] = [0, 0]
  /** They outlive each validator, and count the patches that they scan. */
  const checkers: Checkers = {
    size: WORKERS,
    spawn() {
      const worker = warm[spawned++ % WORKERS]!
      return {
        check: (jobs) => ((scans += jobs.filter(({ topic }) => topic === 'scan').length), worker.check(jobs)),
        terminate: () => undefined,
      }
    },
  }

  async function figuresOf(name: string, mesh: MapMesh): Promise<Figure[]> {
    const obj = objOf(mesh)
    const bakers = threadBakers(inCheckout('out/cli/bake-worker.js'), WORKERS)
    const pipeline = new Pipeline({ read: () => Promise.resolve(obj), bakers })
    let validator = new Validator(checkers)
    const validate = (project: Project): Promise<number> =>
      pipeline.withNavMeshes(project, {}, (navmeshes, { geometry }) =>
        timeMs(() => validator.validate({ project, geometry, navmeshes })),
      )

    const project = projectAfter(0)
    await pipeline.geometry(project)
    const ms = await bestOf(ROUNDS, {
      bake: () => timeMs(() => pipeline.withNavMeshes(project, { force: true }, () => undefined)),
      validate() {
        ;[validator, spawned, scans] = [new Validator(checkers), 0, 0]
        return validate(project)
      },
    })
    const patches = scans
    const edits: number[] = []
    for (let edit = 1; edit <= EDITS; edit++) edits.push(await validate(projectAfter(edit)))
    await pipeline.dispose()

    const editMs = edits.sort((a, b) => a - b)[EDITS / 2]!
    return [
      { name: `${name}: bake`, value: ms.bake, unit: 'ms' },
      { name: `${name}: validation`, value: ms.validate, unit: 'ms' },
      { name: `${name}: validation against the bake`, value: ms.validate / ms.bake, unit: '×', atMost: 1.5 },
      { name: `${name}: validation after moving one block`, value: editMs, unit: 'ms' },
      { name: `${name}: the same, of a full validation`, value: (100 * editMs) / ms.validate, unit: '%' },
      {
        name: `${name}: tiles checked again after moving one block`,
        value: (scans - patches) / EDITS,
        unit: '',
        atMost: 16,
      },
    ]
  }

  try {
    return [...(await figuresOf('Terrain', terrain())), ...(await figuresOf('Town on a plain', town()))]
  } finally {
    for (const worker of warm) worker.terminate()
  }
}

function town(): MapMesh {
  const houses = Array.from({ length: 400 }, (_, house) => {
    const [x, z] = [100 + (house % 20) * 14, 100 + Math.floor(house / 20) * 14]
    return box([x, 0, z], [x + 6 + (house % 5), 5 + (house % 3), z + 7 + (house % 4)])
  })
  return meshOf([box([0, -1, 0], [PLAIN_YARDS, 0, PLAIN_YARDS]), ...houses])
}
