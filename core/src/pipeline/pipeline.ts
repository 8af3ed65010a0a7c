import { buildGeometry, geometryInputsOf, type Geometry } from '../bake/geometry/index.ts'
import {
  APPROXIMATE_SIGHT,
  catalogueOf,
  editTiles,
  groundOf,
  lacksMap,
  loadWindow,
  rulesOf,
  type LoadedWindow,
  type Surroundings,
} from '../bake/opened/index.ts'
import {
  Baker,
  bakeInputsOf,
  measureNavMesh,
  type AgentBake,
  type Bake,
  type BakeEstimate,
  type BakeOptions,
  type Bakers,
  type CacheStore,
} from '../bake/tiles/index.ts'
import { Validator, type Checkers, type Finding, type ValidateOptions } from '../bake/validation/index.ts'
import { otherScenesWarning, readMap, type MapMesh } from '../map/index.ts'
import type { Problem } from '../problems/index.ts'
import type { MapEntry, Project, ReadFile } from '../project/index.ts'
import { Collision } from '../runtime/collision/index.ts'
import {
  assembleLevel,
  cutDoors,
  doorsAtStart,
  doorsOf,
  edgesAsWalls,
  NavMesh,
  withDoors,
  type Level,
} from '../runtime/navigation/index.ts'
import { Latest } from './latest.ts'

export interface PipelineHost {
  /** Reads the project's map files. */
  readonly read: ReadFile
  readonly bakers: Bakers
  readonly cache?: CacheStore
  /** Without them, validation runs on the caller's thread. */
  readonly checkers?: Checkers
  /** Where what validation found in each patch of ground is kept between runs. */
  readonly checkCache?: CacheStore
  /** Hears what the user must know about a level that is lent out. */
  readonly onNote?: (note: Problem) => void
}

type NavMeshes = Level['navmeshes']

/**
 * The one way from a project to its results, for the studio and the command line alike. Each step remembers its
 * last result, so a change of tuning rebakes nothing, and a change of bake settings imports nothing.
 */
export class Pipeline {
  /** Reads the project's files. */
  readonly read: ReadFile
  readonly #host: PipelineHost
  readonly #near: Surroundings | undefined
  readonly #baker: Baker
  readonly #validator: Validator
  readonly #onNote: PipelineHost['onNote']
  readonly #opened = new Latest<LoadedWindow>()
  #meshes = new Map<string, MapMesh>()
  readonly #geometry = new Latest<Geometry>()
  readonly #collision = new Latest<Collision>((collision) => collision.dispose())
  readonly #navmeshes = new Latest<NavMeshes>((navmeshes) =>
    navmeshes.forEach((navmesh) => navmesh.dispose()),
  )
  #lastBake: { inputs: string; bake: Bake } | undefined
  /** Bakes share the workers, so they take turns. */
  #baking: Promise<unknown> = Promise.resolve()

  /** With `near`, it knows only that part of an opened navmesh. */
  constructor(host: PipelineHost, near?: Surroundings) {
    const { read, bakers, cache, onNote } = host
    this.#host = host
    this.#near = near
    this.#onNote = onNote
    this.read = read
    this.#baker = new Baker(bakers, cache)
    this.#validator = new Validator(host.checkers, host.checkCache)
  }

  /** The same object for as long as the maps, their placement and the pieces stay the same. */
  geometry(project: Project): Promise<Geometry> {
    return this.#geometry.get([JSON.stringify(geometryInputsOf(project))], async () => {
      const opened = await this.#openedNavMesh(project)
      // An opened navmesh brings its own grid.
      const placed = opened
        ? { ...project, bake: { ...project.bake, gridOrigin: opened.frame.origin } }
        : project
      if (opened && lacksMap(project))
        return groundOf(opened, project.pieces.length > 0 ? buildGeometry(placed, []) : undefined)

      const meshes = new Map<string, MapMesh>()
      const maps = []
      for (const entry of project.maps) {
        const key = JSON.stringify([entry.file, entry.scene])
        const mesh = meshes.get(key) ?? this.#meshes.get(key) ?? (await this.#readMap(entry))
        meshes.set(key, mesh)
        maps.push({ entry, mesh })
      }
      this.#meshes = meshes
      return buildGeometry(placed, maps)
    })
  }

  /** Call this when a map's or an opened navmesh's files have changed. */
  forgetMaps(): void {
    this.#meshes = new Map()
    this.#opened.clear()
    this.#geometry.clear()
  }

  /** Call this before a bake that is likely to need them: they then load while the map is being read. */
  startBakers(): void {
    this.#baker.startWorkers()
  }

  /** It throws for a bake that would be refused. */
  async estimate(project: Project, options: Pick<BakeOptions, 'force'> = {}): Promise<BakeEstimate> {
    const opened = await this.#openedNavMesh(project)
    const estimate = await this.#baker.estimate(toBake(project), await this.geometry(project), options)
    if (!opened) return estimate
    return {
      ...estimate,
      tiles: estimate.tiles + opened.data.tiles.length,
      agents: [project.agents[0]!, ...estimate.agents],
    }
  }

  /** The same object for as long as nothing that shapes the navmesh changes, unless `force` is set. */
  bake(project: Project, options: BakeOptions = {}): Promise<Bake> {
    const bake = this.#baking.then(() => this.#bakeNow(project, options))
    this.#baking = bake.catch(() => undefined)
    return bake
  }

  /** Lends `work` each agent's navmesh with the doors as they start, baking first if need be. They are freed some time after it returns. */
  async withNavMeshes<Result>(
    project: Project,
    options: BakeOptions,
    work: (navmeshes: NavMeshes, bake: Bake) => Result | Promise<Result>,
  ): Promise<Result> {
    const bake = await this.bake(project, options)
    const load = async (): Promise<NavMeshes> =>
      new Map(
        await Promise.all(
          bake.agents.map(async ({ agent, data }) => [agent.id, await NavMesh.create(data)] as const),
        ),
      )
    const doors = doorsAtStart(project.doors)
    return this.#navmeshes.use([bake], load, (navmeshes) => work(withDoors(navmeshes, doors), bake))
  }

  /** As `withNavMeshes`, with the level's collision too. */
  withLevel<Result>(
    project: Project,
    options: BakeOptions,
    work: (level: Level, bake: Bake) => Result | Promise<Result>,
  ): Promise<Result> {
    return this.withNavMeshes(project, options, (navmeshes, bake) => {
      const { geometry } = bake
      const { frame } = geometry
      const navmesh = navmeshes.get(project.agents[0]!.id)!.open
      const hasApproximateSight = lacksMap(project)
      if (hasApproximateSight) this.#onNote?.(APPROXIMATE_SIGHT)
      return this.#collision.use(
        [geometry, hasApproximateSight && navmesh],
        () =>
          Collision.create(geometry, {
            unseenWalls: hasApproximateSight ? edgesAsWalls(navmesh) : undefined,
          }),
        (collision) =>
          work(assembleLevel({ frame, markup: project, collision, hasApproximateSight, navmeshes }), bake),
      )
    })
  }

  /** As `withLevel`. Of an opened navmesh, only the tiles that touch `near` are loaded. */
  async withLevelNear<Result>(
    project: Project,
    near: Surroundings | undefined,
    options: BakeOptions,
    work: (level: Level) => Result | Promise<Result>,
  ): Promise<Result> {
    if (!near || !project.navmesh) return this.withLevel(project, options, work)
    const part = new Pipeline({ ...this.#host, cache: undefined }, near)
    try {
      return await part.withLevel(project, options, work)
    } finally {
      await part.dispose()
    }
  }

  /** Every finding, the worst first, baking first if need be. Only ground that has changed is checked again. */
  validate(project: Project, options: ValidateOptions = {}): Promise<Finding[]> {
    this.#validator.startWorkers()
    return this.withNavMeshes(project, { signal: options.signal }, (navmeshes, { geometry, agents }) =>
      this.#validator.validate({ project, geometry, navmeshes, tileFiles: agents[0]!.tileFiles }, options),
    )
  }

  /** Stops the workers, frees what is not collected, and waits until the caches have been written. */
  async dispose(): Promise<void> {
    this.#baker.dispose()
    this.#collision.clear()
    this.#navmeshes.clear()
    await Promise.all([this.#baker.saveCache(), this.#validator.dispose()])
  }

  async #readMap({ file, scene }: MapEntry): Promise<MapMesh> {
    const mesh = await readMap(file, this.read, scene)
    const warning = scene === undefined && otherScenesWarning(file, mesh)
    if (warning) this.#onNote?.(warning)
    return mesh
  }

  async #openedNavMesh({ navmesh, world }: Project): Promise<LoadedWindow | undefined> {
    if (!navmesh) return undefined
    return this.#opened.get([JSON.stringify([navmesh, world])], async () =>
      loadWindow(await catalogueOf(navmesh, this.read), navmesh.window, world, this.#near),
    )
  }

  async #bakeNow(project: Project, options: BakeOptions): Promise<Bake> {
    const geometry = await this.geometry(project)
    options.signal?.throwIfAborted()
    const inputs = JSON.stringify(bakeInputsOf(project))
    const last = this.#lastBake
    if (!options.force && last?.inputs === inputs && last.bake.geometry === geometry) return last.bake

    const opened = await this.#openedNavMesh(project)
    const baked = await this.#baker.bake(toBake(project), geometry, options)
    const bake = { geometry, agents: opened ? [asBaked(opened, project), ...baked] : baked }
    this.#lastBake = { inputs, bake }
    void this.#baker.saveCache()
    return bake
  }
}

/** An opened navmesh is the first agent's. Any others are baked as ever. */
const toBake = (project: Project): Project =>
  project.navmesh ? { ...project, agents: project.agents.slice(1) } : project

function asBaked(opened: LoadedWindow, project: Project): AgentBake {
  const { tiles, changed } = editTiles(opened, project)
  const edited = { ...opened.data, tiles, areaCosts: [], ...rulesOf(project, opened.baker) }
  const data = cutDoors(edited, doorsOf(project, opened.frame))
  const stats = { ...measureNavMesh(data), bakedTiles: 0, cachedTiles: 0 }
  return { agent: project.agents[0]!, data, stats, tileFiles: opened.tileFiles, changedTiles: changed }
}
