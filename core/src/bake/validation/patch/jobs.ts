// The whole job of a validation worker.
import { Character, Collision } from '../../../runtime/collision/index.ts'
import { loadRecast, NavMesh } from '../../../runtime/navigation/index.ts'
import type { Vec3 } from '../../../space/index.ts'
import { encodeText } from '../../../text/index.ts'
import { jamsOf, type WalkTerms } from './body-walk.ts'
import { gapsOf } from './gaps.ts'
import { scan } from './scan.ts'
import { Site, type SiteData } from './site.ts'
import { navMeshDataOf } from './stage.ts'
import type { FacetId } from './surface.ts'
import { verdictOn, type Trial } from './trial.ts'

/** What can be asked about a site. Each answer is plain data, and depends on nothing but the site and the question. */
const QUESTIONS = {
  scan: (data: SiteData, idle: readonly FacetId[]) => scan(new Site(data, idle)),
  gaps: (data: SiteData) => gapsOf(new Site(data)),
  async jams(data: SiteData, { snags, ...terms }: WalkTerms & { snags: readonly Vec3[] }) {
    const site = new Site(data)
    return jamsOf(site, await NavMesh.create(navMeshDataOf(site)), terms, snags)
  },
  trial: (data: SiteData, trial: Trial) => verdictOn(data, trial),
}

export type Topic = keyof typeof QUESTIONS
export type Details<Asked extends Topic> = Parameters<(typeof QUESTIONS)[Asked]>[1]
export type Answer<Asked extends Topic> = Awaited<ReturnType<(typeof QUESTIONS)[Asked]>>

export interface PatchJob<Asked extends Topic = Topic> {
  readonly topic: Asked
  readonly site: SiteData
  readonly details: Details<Asked>
}

/** Loads Recast and Rapier, and has the slow first step of a capsule compiled. */
export async function prepareChecks(): Promise<void> {
  await loadRecast()
  const collision = await Collision.create({
    vertices: Float32Array.of(0, 0, 0, 0, 0, 9, 9, 0, 0),
    indices: Uint32Array.of(0, 1, 2),
  })
  Character.of(collision, { heightYards: 2, radiusYards: 0.5, climbYards: 0.5 }).move([1, 0, 1], [1, -1, 0])
  collision.dispose()
}

/** Each answer is JSON, in whole words, as the cache keeps it. So a fresh answer and a kept one are the same. */
export async function checkPatches(jobs: readonly PatchJob[]): Promise<Uint8Array[]> {
  const answers: Uint8Array[] = []
  for (const { topic, site, details } of jobs) {
    const text = JSON.stringify(await QUESTIONS[topic](site, details as never))
    answers.push(encodeText(text.padEnd(4 * Math.ceil(text.length / 4))))
  }
  return answers
}
