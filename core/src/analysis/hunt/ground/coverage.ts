import type { Vec3 } from '../../../space/index.ts'
import type { Feature } from './features.ts'
import type { Ground, Place } from './ground.ts'

/** Two sources, in alphabetical order. */
export type Pair = readonly [string, string]

/** Where one run went, and which sources competed in it. */
export interface Tracks {
  readonly footprints: readonly (readonly [agent: string, position: Vec3])[]
  /** Each as `keyOfPair` gives it. */
  readonly pairs: readonly string[]
}

interface Tally {
  readonly seen: number
  readonly total: number
}

/** What a hunt has seen, which is what "nothing found" is worth. */
export interface Coverage {
  /** Of the ground in play, from 0 to 1: the cells that an actor set foot in. */
  readonly groundShare: number
  readonly groundSquareYards: number
  readonly cellYards: number
  readonly ledges: Tally
  readonly doorways: Tally
  /** A pair is seen when one source has displaced or blocked the other. */
  readonly pairs: Tally & { readonly unseen: readonly Pair[] }
}

export const keyOfPair = (a: string, b: string): string => (a < b ? `${a}\n${b}` : `${b}\n${a}`)

export const pairsOf = (sources: readonly string[]): Pair[] =>
  sources.toSorted().flatMap((a, index, all) => all.slice(index + 1).map((b): Pair => [a, b]))

export const placesOf = (ground: Ground, { footprints }: Tracks): Set<Place> =>
  new Set(footprints.flatMap(([agent, position]) => ground.placeAt(agent, position) ?? []))

export class CoverageMeter {
  readonly #ground: Ground
  readonly #pairs: readonly Pair[]
  readonly #seenPlaces = new Set<Place>()
  readonly #seenPairs = new Set<string>()

  constructor(ground: Ground, pairs: readonly Pair[]) {
    this.#ground = ground
    this.#pairs = pairs
  }

  add(tracks: Tracks): void {
    for (const place of placesOf(this.#ground, tracks)) this.#seenPlaces.add(place)
    for (const pair of tracks.pairs) this.#seenPairs.add(pair)
  }

  read(): Coverage {
    const { places, cellYards } = this.#ground
    const seen = places.filter((place) => this.#seenPlaces.has(place))
    const area = (some: readonly Place[]): number => some.reduce((sum, each) => sum + each.squareYards, 0)
    const tally = (wanted: Feature): Tally => ({
      seen: seen.filter(({ feature }) => feature === wanted).length,
      total: places.filter(({ feature }) => feature === wanted).length,
    })
    const unseen = this.#pairs.filter((pair) => !this.#seenPairs.has(keyOfPair(...pair)))
    return {
      groundShare: area(seen) / area(places),
      groundSquareYards: Math.round(area(places)),
      cellYards,
      ledges: tally('ledge'),
      doorways: tally('doorway'),
      pairs: { seen: this.#pairs.length - unseen.length, total: this.#pairs.length, unseen },
    }
  }
}
