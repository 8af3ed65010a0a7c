import { useState, type ReactNode } from 'react'
import { commandOf, commandsByMenu } from '../../state/commands.ts'
import { ask } from '../../state/dialog.ts'
import { Empty } from '../../widgets/callout.tsx'
import { Dialog } from '../../widgets/dialogs/dialog.tsx'
import { Keys } from '../../widgets/keys.tsx'
import { shownShortcut } from '../../widgets/shortcuts.ts'
import { GESTURES, type Line } from './gestures.ts'
import './sheet.css'

export const showSheet = (): Promise<unknown> => ask((close) => <Sheet close={() => close()} />)

function topicsWith(filter: string): [title: string, lines: Line[]][] {
  const menus = Object.entries(commandsByMenu()).map(([menu, groups]): [string, Line[]] => [
    menu,
    groups
      .flat()
      .flatMap(({ label, shortcuts = [] }): Line[] => (shortcuts.length ? [[label, ...shortcuts]] : [])),
  ])
  const wanted = filter.trim().toLowerCase()
  const matches = (texts: readonly string[]): boolean =>
    texts.some((text) => shownShortcut(text).toLowerCase().includes(wanted))
  return [...menus, ...Object.entries(GESTURES)]
    .map(([title, lines]): [string, Line[]] => [title, lines.filter((line) => matches([title, ...line]))])
    .filter(([, lines]) => lines.length > 0)
}

function Sheet({ close }: { close: () => void }): ReactNode {
  const [filter, setFilter] = useState('')
  const topics = topicsWith(filter)
  return (
    <Dialog
      title="Keyboard and mouse"
      description={`${shownShortcut(commandOf('palette').shortcuts![0]!)} finds every command, with a shortcut or without.`}
      className="sheet"
      confirm={{ label: 'Close', run: close }}
      onCancel={close}
      otherButtons={null}
    >
      <input
        className="text-input"
        aria-label="Filter the shortcuts"
        placeholder="Filter by action or key"
        value={filter}
        onChange={(event) => setFilter(event.target.value)}
      />
      <div className="sheet-topics" tabIndex={0} role="group" aria-label="Shortcuts">
        {topics.length === 0 && <Empty>No shortcut matches “{filter}”.</Empty>}
        <div>
          {topics.map(([title, lines]) => (
            <Topic key={title} title={title} lines={lines} />
          ))}
        </div>
      </div>
    </Dialog>
  )
}

function Topic({ title, lines }: { title: string; lines: readonly Line[] }): ReactNode {
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      <dl>
        {lines.map(([does, ...inputs]) => (
          <div key={does}>
            <dt>{does}</dt>
            <dd>
              {inputs.map((input) => (
                <Keys key={input} shortcut={input} />
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  )
}
