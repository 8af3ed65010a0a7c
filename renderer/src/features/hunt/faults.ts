// The hunt's faults, and what has become of each since.
import type { Fate, Fault } from '@drover/core/internal/analysis/hunt'
import { Derived, WAITING } from '../../state/derived.ts'
import { engineFor } from '../../state/engine.ts'
import { TONES } from '../../state/source-colours.ts'
import { cached, holdsSame } from '../../state/store.ts'
import { hunting, quarryNow, type Examined } from './store.ts'

/** Lets a drag end first. */
const QUIET_MS = 300

const examined = cached((): Examined[] => {
  const hunt = hunting.value
  return hunt?.report.faults.map((fault) => hunt.reexamined.value[fault.id] ?? { fault, key: hunt.key }) ?? []
})

const isOfNow = ({ key }: Pick<Examined, 'key'>): boolean => holdsSame(key, quarryNow()?.key)

interface Fates {
  /** Of the project that they were played on. */
  readonly key: Examined['key']
  readonly byName: Readonly<Record<string, Fate>>
}

/** After an edit, each fault's scenario is played again. */
const fates: Derived<Fates> = new Derived({
  job: 'hunt-fates',
  label: 'Replaying the faults',
  plan() {
    const quarry = quarryNow()
    const faults = examined().flatMap((each) => (isOfNow(each) ? [] : each.fault))
    if (faults.length === 0) return undefined
    if (!quarry) return WAITING
    const { project, tuning, key } = quarry
    return {
      key: [...key, ...faults.map(({ name }) => name).sort()],
      async work(job) {
        // A hunt that goes on keeps adding faults.
        const known = knownFates()
        const news = faults.filter(({ name }) => !(name in known))
        const found = await engineFor(job).call((api) => api.fatesOf(job.id, project, tuning, news))
        return {
          key,
          byName: { ...known, ...Object.fromEntries(news.map(({ name }, at) => [name, found[at]!])) },
        }
      },
    }
  },
  startsUnasked: () => true,
  quietMs: () => QUIET_MS,
  stopsWhenOvertaken: () => true,
})

const knownFates = (): Fates['byName'] => (fates.value && isOfNow(fates.value) ? fates.value.byName : {})

export interface ListedFault {
  readonly fault: Fault
  /** From 1, worst first. */
  readonly rank: number
  /** `current` if all that is said of it holds for the files as they are, and `stale` while its fate is not known. */
  readonly standing: 'current' | 'stale' | Fate
}

export const listedFaults = cached((): readonly ListedFault[] =>
  examined().map((each, index) => ({
    fault: each.fault,
    rank: index + 1,
    standing: isOfNow(each) ? 'current' : (knownFates()[each.fault.name] ?? 'stale'),
  })),
)

export const listedFault = (id: number | undefined): ListedFault | undefined =>
  listedFaults().find(({ fault }) => fault.id === id)

export const isThere = ({ standing }: ListedFault): boolean => standing === 'current' || standing === 'there'

/** How a fault is marked, on the map and in the list. */
export const MARKS = {
  level: { name: 'the level is to blame', colour: TONES.error },
  tuning: { name: 'the tuning is to blame', colour: TONES.warning },
  behaviour: { name: 'a behaviour is to blame', colour: '#e879f9' },
  unexamined: { name: 'not examined', colour: '#ffffff' },
  gone: { name: 'gone since the hunt', colour: TONES.good },
  stale: { name: 'out of date', colour: '#8b94a3' },
}

export function markOf(listed: ListedFault): (typeof MARKS)[keyof typeof MARKS] {
  if (isThere(listed)) return MARKS[listed.fault.blame ?? 'unexamined']
  return listed.standing === 'gone' ? MARKS.gone : MARKS.stale
}
