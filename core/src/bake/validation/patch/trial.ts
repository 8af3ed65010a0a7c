// Tests a remedy: bakes the ground round a fault again with the project changed, and looks for the fault there.
import { DroverError } from '../../../problems/index.ts'
import type { Project } from '../../../project/index.ts'
import { capsuleOn, NavMesh, referenceBits } from '../../../runtime/navigation/index.ts'
import { boundsOf, distance, type Frame, type Vec3 } from '../../../space/index.ts'
import type { Geometry } from '../../geometry/index.ts'
import { Baker, inlineBakers } from '../../tiles/index.ts'
import { jamsOf, type Gait, type Jam, type Walk } from './body-walk.ts'
import { misfitsOf } from './fit.ts'
import { DETOUR_YARDS } from './gaps.ts'
import { Site, type SiteData } from './site.ts'
import { snagsOf } from './snags.ts'

export type Fault =
  | { readonly kind: 'jam'; readonly jam: Jam; readonly radiusYards: number; readonly gait: Gait }
  | (Walk & { readonly kind: 'gap'; readonly yards: number })

export interface Trial {
  readonly fault: Fault
  readonly frame: Frame
  /** Each has one agent, and bake bounds round the fault. They are tried in order. */
  readonly projects: readonly Project[]
}

export interface Verdict {
  /** The first of the projects that does not have the fault, or -1. */
  readonly cure: number
  /** Whether a path still leads through the place. */
  readonly isOpen: boolean
}

export async function verdictOn(data: SiteData, { fault, frame, projects }: Trial): Promise<Verdict> {
  const { corners: vertices, floorSides } = data.soup
  const indices = Uint32Array.from({ length: vertices.length / 3 }, (_, corner) => corner)
  const bounds = boundsOf(vertices)
  const geometry: Geometry = {
    frame,
    vertices,
    indices,
    floorSides,
    bounds,
    mapEnds: [],
    mapStamps: [],
    parts: [],
  }

  for (const [cure, project] of projects.entries()) {
    const navmesh = await baked(project, geometry)
    if (!navmesh) continue
    const isOpen = leadsThrough(navmesh, fault)
    if (fault.kind === 'gap') navmesh.dispose()
    const isCured = fault.kind === 'gap' ? isOpen : !(await stillJams(data, navmesh, fault, frame))
    if (isCured) return { cure, isOpen }
  }
  return { cure: -1, isOpen: false }
}

/** Undefined if the bake fails or is refused, which is no remedy. */
async function baked(project: Project, geometry: Geometry): Promise<NavMesh | undefined> {
  try {
    const [bake] = await new Baker(inlineBakers).bake(project, geometry)
    return await NavMesh.create(bake!.data)
  } catch (error) {
    if (error instanceof DroverError) return undefined
    throw error
  }
}

/** The ends of a jam may have floated, and a cure brings them down. */
const ON_NAVMESH = { gap: { sideYards: 0.6, upDownYards: 1.5 }, jam: { sideYards: 0.6, upDownYards: 6 } }

function leadsThrough(navmesh: NavMesh, fault: Fault): boolean {
  const { from, to } = fault.kind === 'jam' ? fault.jam : fault
  const { status, lengthYards } = navmesh.findPath(from, to, ON_NAVMESH[fault.kind])
  const yards = fault.kind === 'jam' ? distance(from, to) : fault.yards
  return status === 'complete' && lengthYards < yards + DETOUR_YARDS.walked / 2
}

/** It disposes of `navmesh`. */
async function stillJams(
  data: SiteData,
  navmesh: NavMesh,
  { jam, radiusYards, gait }: Extract<Fault, { kind: 'jam' }>,
  frame: Frame,
): Promise<boolean> {
  const linked = new Map(navmesh.graph.polygons.map(({ tileIndex, tile }) => [tileIndex, tile.bytes]))
  const site = new Site({
    ...data,
    rules: { ...data.rules, body: capsuleOn(navmesh.data) },
    navmesh: {
      tiles: [...linked].map(([index, bytes]) => ({ index, bytes, isOwn: true })),
      bits: referenceBits(navmesh.data),
      tileYards: navmesh.data.tileYards,
      isOpened: false,
    },
  })
  const snags: Vec3[] = snagsOf(site, misfitsOf(site))
    .map(({ at }) => at)
    .filter((at) => distance(at, jam.at) < radiusYards)
  return (await jamsOf(site, navmesh, { gait, frame }, snags, { walks: [jam], most: 1 })).length > 0
}
