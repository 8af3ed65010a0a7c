import type { Polygon } from '../../runtime/navigation/index.ts'
import { raised, type Vec3 } from '../../space/index.ts'
import type { Bins } from '../tiles/index.ts'
import type { Answers, AskOptions, Question } from './checkers.ts'
import { GroundInPlay, type Occupant } from './ground-in-play.ts'
import type { Gait } from './patch/body-walk.ts'
import type { Answer, Topic } from './patch/jobs.ts'
import type { Scan } from './patch/scan.ts'
import type { FacetId } from './patch/surface.ts'
import { Patches, type Patch } from './patches.ts'
import type { Survey } from './survey.ts'

export interface Circumstances {
  readonly gait: Gait
  readonly occupants: readonly Occupant[]
  /** For a server's navmesh, the name of each tile's file. */
  readonly tileFiles: readonly string[]
  readonly signal: AbortSignal | undefined
}

export interface Scanned {
  readonly patch: Patch
  readonly scan: Scan
}

/** What the scan of one patch found, with the polygon that it is on. */
export type Located<Sign> = Sign & { readonly patch: Patch; readonly polygon: Polygon }

/** One agent's navmesh, what the scans of its patches show, and the means to ask the workers for more. */
export class Inquiry {
  readonly patches: Patches
  readonly play: GroundInPlay
  readonly gait: Gait
  readonly #survey: Survey
  readonly #tileFiles: readonly string[]
  readonly #answers: Answers
  readonly #signal: AbortSignal | undefined
  readonly #scans = new Map<Patch, Scan>()

  /** `earlier` only save time. */
  constructor(survey: Survey, circumstances: Circumstances, answers: Answers, earlier: readonly Bins[]) {
    this.patches = new Patches(survey, earlier)
    survey.shortcut = (rect) => this.patches.trianglesIn(rect)
    this.play = new GroundInPlay(survey, circumstances.occupants)
    this.gait = circumstances.gait
    this.#survey = survey
    this.#tileFiles = circumstances.tileFiles
    this.#signal = circumstances.signal
    this.#answers = answers
  }

  get scans(): Scanned[] {
    return [...this.#scans].map(([patch, scan]) => ({ patch, scan }))
  }

  /** It must be called first. */
  async scanAll(onProgress: AskOptions['onProgress']): Promise<void> {
    const { list, rules } = this.patches
    this.play.takeNewcomers()
    await this.#scan(
      list.filter(({ tiles }) => tiles.length > 0 || rules.checksMap),
      onProgress,
    )
    await this.catchUp()
  }

  /** Scans the ground that has come into play, and all that one can fall onto from there. */
  async catchUp(): Promise<Scanned[]> {
    const scanned = new Set<Patch>()
    for (let polygons; (polygons = this.play.takeNewcomers()).length > 0;) {
      const patches = new Set(polygons.map((polygon) => this.patches.patchOf(polygon)))
      await this.#scan([...patches])
      for (const patch of patches) scanned.add(patch)
    }
    return [...scanned].map((patch) => ({ patch, scan: this.#scans.get(patch)! }))
  }

  async #scan(list: readonly Patch[], onProgress?: AskOptions['onProgress']): Promise<void> {
    const { patches, play } = this
    const questions = list.map((patch) => patches.scanOf(patch, (polygon) => play.has(polygon)))
    const scans = await this.#answers.to(questions, { signal: this.#signal, onProgress })
    list.forEach((patch, index) => {
      this.#scans.set(patch, scans[index]!)
      for (const { at, dropYards, unseen, ...ends } of scans[index]!.falls) {
        const [from, to] = [ends.from, ends.to].map((facet) => {
          const polygon = patches.polygonOf(patch, facet)
          return polygon && this.#survey.partOf(polygon)
        })
        if (!from || !to || (unseen && !play.has(to.polygons[0]) && this.#isRoofed(unseen, dropYards)))
          continue
        play.descend({ from, to, at, dropYards })
      }
    })
  }

  #isRoofed(landing: Vec3, dropYards: number): boolean {
    const { stepYards } = this.#survey
    return this.#survey.floorNear(raised(landing, stepYards), dropYards, 0) !== undefined
  }

  /** Every sign of one kind that the scans show. */
  signs<Sign extends { readonly facet: FacetId }>(pick: (scan: Scan) => readonly Sign[]): Located<Sign>[] {
    return this.scans.flatMap(({ patch, scan }) =>
      pick(scan).flatMap((sign) => {
        const polygon = this.patches.polygonOf(patch, sign.facet)
        return polygon ? { ...sign, patch, polygon } : []
      }),
    )
  }

  ask<Asked extends Topic>(questions: readonly Question<Asked>[]): Promise<Answer<Asked>[]> {
    return this.#answers.to(questions, { signal: this.#signal })
  }

  /** A polygon's tile as its owner knows it: a server's by its file. */
  tileOf({ tile, tileIndex }: Polygon): string {
    return this.#tileFiles[tileIndex] ?? `tile (${tile.x}, ${tile.z})`
  }

  /** All that can be done to a navmesh that was baked elsewhere. `how` completes the sentence. */
  rebakeOf(polygon: Polygon, how: string): string {
    return `Bake ${this.tileOf(polygon)} again where it came from${how}.`
  }
}

/** In the order of each one's first member. */
export function byPatch<Item extends { readonly patch: Patch }>(items: readonly Item[]): [Patch, Item[]][] {
  const groups = new Map<Patch, Item[]>()
  for (const item of items) if (!groups.get(item.patch)?.push(item)) groups.set(item.patch, [item])
  return [...groups]
}
