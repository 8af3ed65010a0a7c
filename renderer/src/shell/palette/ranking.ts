import { defaultFilter } from 'cmdk'

interface Searchable {
  readonly id: string
  readonly label: string
  readonly place: string
  readonly keywords?: string
}

/** Below this, the letters are merely somewhere in the text. */
const LEAST_SCORE = 0.05
/** A match that needs the menu or a keyword counts for less than one in the label. */
const CONTEXT_SHARE = 0.6
/** Beside a good match, poor ones go. Otherwise Enter would run one of them when the good one is disabled. */
const LEAST_SHARE_OF_BEST = 0.7

function scoreOf({ label, place, keywords = '' }: Searchable, search: string): number {
  const whole = `${place} ${label} ${keywords}`
  const eachWord = search.split(/\s+/).map((word) => defaultFilter(whole, word))
  const inContext = Math.max(defaultFilter(whole, search), Math.min(...eachWord))
  return Math.max(defaultFilter(label, search), CONTEXT_SHARE * inContext)
}

/** The best match first. Of equals, and so without a search, the latest used. */
export function ranked<Entry extends Searchable>(
  entries: readonly Entry[],
  search: string,
  recentIds: readonly unknown[],
): Entry[] {
  const wanted = search.trim()
  const recency = ({ id }: Entry): number =>
    recentIds.includes(id) ? recentIds.indexOf(id) : recentIds.length
  const scored = entries.map((entry) => ({ entry, score: wanted ? scoreOf(entry, wanted) : 1 }))
  const least = Math.max(LEAST_SCORE, ...scored.map(({ score }) => score * LEAST_SHARE_OF_BEST))
  return scored
    .filter(({ score }) => score >= least)
    .sort((a, b) => b.score - a.score || recency(a.entry) - recency(b.entry))
    .map(({ entry }) => entry)
}
