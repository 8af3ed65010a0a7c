import type { Polygon } from '../../runtime/navigation/index.ts'
import type { Bins } from '../tiles/index.ts'
import type { Answers, AskOptions, Question } from './checkers.ts'
import { GroundInPlay, type Descent, type Occupant } from './ground-in-play.ts'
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
}

/** What the scan of one patch found, with the polygon that it is on. */
export type Located<Sign> = Sign & { readonly patch: Patch; readonly polygon: Polygon }

/** One agent's navmesh after every patch has been scanned, with the means to ask the workers for more. */
export class Inquiry {
  readonly patches: Patches
  readonly scans: readonly { readonly patch: Patch; readonly scan: Scan }[]
  readonly play: GroundInPlay
  readonly gait: Gait
  readonly #tileFiles: readonly string[]
  readonly #answers: Answers
  readonly #signal: AbortSignal | undefined

  /** `earlier` only save time. */
  static async open(
    survey: Survey,
    circumstances: Circumstances,
    answers: Answers,
    earlier: readonly Bins[],
    options: AskOptions,
  ): Promise<Inquiry> {
    const patches = new Patches(survey, earlier)
    survey.shortcut = (rect) => patches.trianglesIn(rect)
    const list = patches.list.filter(({ tiles }) => tiles.length > 0 || patches.rules.checksMap)
    const found = await answers.to(
      list.map((patch) => patches.scanOf(patch)),
      options,
    )
    const scans = list.map((patch, index) => ({ patch, scan: found[index]! }))
    return new Inquiry(survey, circumstances, patches, scans, answers, options.signal)
  }

  private constructor(
    survey: Survey,
    { gait, occupants, tileFiles }: Circumstances,
    patches: Patches,
    scans: Inquiry['scans'],
    answers: Answers,
    signal: AbortSignal | undefined,
  ) {
    this.patches = patches
    this.scans = scans
    this.gait = gait
    this.#tileFiles = tileFiles
    this.#answers = answers
    this.#signal = signal

    const descents = scans.flatMap(({ patch, scan }) =>
      scan.falls.flatMap(({ at, dropYards, ...ends }): Descent | [] => {
        const [from, to] = [ends.from, ends.to].map((facet) => {
          const polygon = patches.polygonOf(patch, facet)
          return polygon && survey.partOf(polygon)
        })
        return from && to && from !== to ? { from, to, at, dropYards } : []
      }),
    )
    this.play = new GroundInPlay(survey, descents, occupants)
  }

  /** Every sign of one kind. */
  all<Sign extends { readonly facet: FacetId }>(pick: (scan: Scan) => readonly Sign[]): Located<Sign>[] {
    return this.scans.flatMap(({ patch, scan }) =>
      pick(scan).flatMap((sign) => {
        const polygon = this.patches.polygonOf(patch, sign.facet)
        return polygon ? { ...sign, patch, polygon } : []
      }),
    )
  }

  /** Those that a player can meet. */
  inPlay<Sign extends { readonly facet: FacetId }>(pick: (scan: Scan) => readonly Sign[]): Located<Sign>[] {
    return this.all(pick).filter(({ polygon }) => this.play.has(polygon))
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
