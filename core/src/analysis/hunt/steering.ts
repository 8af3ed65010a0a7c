import type { Draw } from '../../random/index.ts'
import { distance } from '../../space/index.ts'
import { keyOfPair, placesOf, type Pair, type Tracks } from './ground/coverage.ts'
import type { Ground, Place } from './ground/ground.ts'

/** Chooses where each run takes place, and which sources meet in it. It is asked for the runs in order. */
export interface Steering {
  nextPlace(draw: Draw): Place
  nextPair(draw: Draw): Pair | undefined
  learn(tracks: Tracks): void
}

/** However few ledges or doorways there are, each is aimed at no more than this many times as often as plain ground. */
const FEATURE_WORTH = 8
/** An encounter spreads about this far from where it is aimed. */
const SPREAD_YARDS = 15

/** How much of a thing has been tested. No number of glimpses, in runs aimed elsewhere, is worth one that is aimed at it. */
class Wear<Key> {
  readonly #aimed = new Map<Key, number>()
  readonly #glimpsed = new Map<Key, number>()

  aim(key: Key): void {
    this.#aimed.set(key, (this.#aimed.get(key) ?? 0) + 1)
  }

  glimpse(key: Key): void {
    this.#glimpsed.set(key, (this.#glimpsed.get(key) ?? 0) + 1)
  }

  of(key: Key): number {
    const glimpses = this.#glimpsed.get(key) ?? 0
    return (this.#aimed.get(key) ?? 0) + glimpses / (1 + glimpses)
  }
}

/** Aims at what has been tried and seen the least. Of every four places, one is a ledge and one a doorway. */
export function steerToUnseen(ground: Ground, pairs: readonly Pair[]): Steering {
  const { places } = ground
  const [placeWear, pairWear] = [new Wear<Place>(), new Wear<string>()]
  const pools = ['ledge', undefined, 'doorway', undefined].map((wanted) =>
    wanted ? places.filter(({ feature }) => feature === wanted) : places,
  )
  let turn = 0

  return {
    nextPlace(draw) {
      const wearOf = (place: Place): number => placeWear.of(place)
      const own = least(pools[turn % pools.length]!, wearOf, draw)
      const isDue = own && wearOf(own) < FEATURE_WORTH * (1 + turn / places.length)
      const place = isDue ? own : least(places, wearOf, draw)!
      turn++
      placeWear.aim(place)
      for (const other of places)
        if (other.agent === place.agent && distance(other.position, place.position) < SPREAD_YARDS)
          placeWear.glimpse(other)
      return place
    },
    nextPair(draw) {
      const pair = least(pairs, (each) => pairWear.of(keyOfPair(...each)), draw)
      if (pair) pairWear.aim(keyOfPair(...pair))
      return pair
    },
    learn(tracks) {
      for (const place of placesOf(ground, tracks)) placeWear.glimpse(place)
      for (const pair of tracks.pairs) pairWear.glimpse(pair)
    },
  }
}

/** Of those that tie, any. */
function least<Item>(items: readonly Item[], scoreOf: (item: Item) => number, draw: Draw): Item | undefined {
  const scores = items.map(scoreOf)
  const lowest = scores.reduce((low, score) => Math.min(low, score), Infinity)
  const tied = items.filter((_, index) => scores[index] === lowest)
  return tied[Math.floor(draw(0, tied.length))]
}
