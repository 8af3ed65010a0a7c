import { chooseDials, dialsOf, type Dial } from '@drover/core/internal/analysis/comparison'
import type { Tuning } from '@drover/core/internal/runtime/tuning'
import { X } from 'lucide-react'
import { useMemo, type ReactNode } from 'react'
import { useStudio } from '../../../state/hooks.ts'
import { NumberInput } from '../../../widgets/number-input.tsx'
import { shownRange, withUnit } from '../../../widgets/number-range.ts'
import { searchChoices } from './search.ts'

const ALL_PRIORITIES = 'priorities'

/** Its own title, after that of its group where the group is one of several alike. */
export const titleOf = ({ titles }: Dial): string => titles.slice(1).join(': ')

const setDials = (dials: readonly Dial[]): void => searchChoices.set({ dials })

export function DialList({ tuning }: { tuning: Tuning }): ReactNode {
  const dials = useStudio(() => searchChoices.dials)
  const all = useMemo(() => dialsOf(tuning), [tuning])
  const isFree = ({ setting }: Dial): boolean => !dials.some((dial) => dial.setting === setting)
  const groups = new Map<string, Dial[]>()
  for (const dial of all.filter(isFree)) {
    const group = dial.titles.slice(0, -1).join(': ')
    groups.set(group, [...(groups.get(group) ?? []), dial])
  }

  return (
    <div className="dial-list">
      <div className="dial-adder">
        <select
          aria-label="Add a setting to vary"
          value=""
          onChange={(event) =>
            setDials([...dials, ...chooseDials(tuning, [{ setting: event.target.value }]).filter(isFree)])
          }
        >
          <option value="" disabled>
            Add a setting to vary…
          </option>
          <option value={ALL_PRIORITIES}>Every priority</option>
          {[...groups].map(([group, members]) => (
            <optgroup key={group} label={group}>
              {members.map(({ setting, titles, value, unit }) => (
                <option key={setting} value={setting}>
                  {titles.at(-1)} ({withUnit(value, unit)})
                </option>
              ))}
            </optgroup>
          ))}
        </select>
        {dials.length > 1 && (
          <button className="button" onClick={() => setDials([])}>
            Remove all
          </button>
        )}
      </div>
      <div className="scroll">
        {dials.map((dial) => (
          <DialRow
            key={dial.setting}
            dial={dial}
            onChange={(changed) =>
              setDials(dials.flatMap((each) => (each === dial ? (changed ?? []) : each)))
            }
          />
        ))}
      </div>
    </div>
  )
}

function DialRow({
  dial,
  onChange,
}: {
  dial: Dial
  onChange: (changed: Dial | undefined) => void
}): ReactNode {
  const title = titleOf(dial)
  return (
    <div className="dial">
      <span className="ellipsis" title={`${dial.setting}\n${dial.help}\nIt may be ${shownRange(dial)}.`}>
        {title}
      </span>
      <NumberInput
        label={`${title} from`}
        value={dial.from}
        range={{ ...dial, unit: '' }}
        onChange={(from) => onChange({ ...dial, from })}
      />
      <small>to</small>
      <NumberInput
        label={`${title} to`}
        value={dial.to}
        range={dial}
        onChange={(to) => onChange({ ...dial, to })}
      />
      <button className="button icon" aria-label={`Do not vary ${title}`} onClick={() => onChange(undefined)}>
        <X />
      </button>
    </div>
  )
}
