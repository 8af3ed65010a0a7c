import type { ReactNode } from 'react'
import { useStore } from '../../state/hooks.ts'
import { select, selectedActor, view } from '../../state/view.ts'
import { RowsInView } from '../../widgets/rows-in-view.tsx'

const ROW_PIXELS = 20

/** A table's row for each actor: its name, which selects it, and then its cells. */
export function ActorRows<Values>(props: {
  actors: Readonly<Record<string, Values>>
  cellsOf: (values: Values) => ReactNode
}): ReactNode {
  const selected = useStore(view, selectedActor)
  const actors = Object.entries(props.actors)
  function renderRow(index: number): ReactNode {
    const [id, values] = actors[index]!
    return (
      <tr key={id} aria-current={id === selected}>
        <th>
          <button onClick={() => select({ kind: 'actor', id })}>{id}</button>
        </th>
        {props.cellsOf(values)}
      </tr>
    )
  }
  return <RowsInView count={actors.length} rowPixels={ROW_PIXELS} filler="tr" renderRow={renderRow} />
}
