import { Command as List } from 'cmdk'
import { Check, Search } from 'lucide-react'
import { Dialog as Radix } from 'radix-ui'
import { useState, type ReactNode } from 'react'
import { isEnabled } from '../../state/commands.ts'
import { ask } from '../../state/dialog.ts'
import { useStudio } from '../../state/hooks.ts'
import { recall, remember } from '../../state/preferences.ts'
import { hasProject } from '../../state/session.ts'
import { Keys } from '../../widgets/keys.tsx'
import { paletteEntries, type Entry } from './entries.ts'
import { ranked } from './ranking.ts'
import '../../widgets/dialogs/dialog.css'
import './palette.css'

const MOST_RECENT = 5

export async function askForCommand(typed: string): Promise<void> {
  const stored = recall('recent-commands')
  const recentIds: unknown[] = Array.isArray(stored) ? stored : []
  const entry = await ask<Entry>((answer) => <Palette typed={typed} recentIds={recentIds} answer={answer} />)
  if (!entry || !isEnabled(entry)) return
  remember('recent-commands', [...new Set([entry.id, ...recentIds])].slice(0, MOST_RECENT))
  await entry.run()
}

interface Props {
  readonly typed: string
  readonly recentIds: readonly unknown[]
  readonly answer: (entry?: Entry) => void
}

function Palette({ typed, recentIds, answer }: Props): ReactNode {
  const [search, setSearch] = useState(typed)
  const [entries] = useState(paletteEntries)
  // A bake may end while it is open.
  useStudio(() => entries.map(isEnabled).join())
  const found = ranked(entries, search, recentIds)
  const [ready, waiting] = [found.filter(isEnabled), found.filter((entry) => !isEnabled(entry))]
  return (
    <Radix.Root open onOpenChange={() => answer()}>
      <Radix.Portal>
        <Radix.Overlay className="dialog-overlay" />
        <Radix.Content className="dialog palette" aria-describedby={undefined}>
          <Radix.Title hidden>Command palette</Radix.Title>
          <List label="Find a command" shouldFilter={false} vimBindings={false} loop>
            <header>
              <Search className="dim" />
              <List.Input
                autoFocus
                placeholder="Find a command, panel, scenario, sample or recent project"
                value={search}
                onValueChange={setSearch}
              />
            </header>
            <List.List label="Commands" hidden={found.length === 0}>
              {ready.map((entry) => (
                <Item key={entry.id} entry={entry} onSelect={() => answer(entry)} />
              ))}
              {waiting.length > 0 && (
                <List.Group heading="Not available now">
                  {waiting.map((entry) => (
                    <Item key={entry.id} entry={entry} />
                  ))}
                </List.Group>
              )}
            </List.List>
            <p role="status">{found.length === 0 && `Nothing matches “${search}”. Try fewer letters.`}</p>
          </List>
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  )
}

function Item({ entry, onSelect }: { entry: Entry; onSelect?: () => void }): ReactNode {
  const { id, label, place, icon: Icon, shortcuts: [shortcut] = [] } = entry
  const needs = hasProject() ? entry.needs : 'a project'
  return (
    <List.Item value={id} disabled={!onSelect} onSelect={onSelect}>
      {Icon ? <Icon className="dim" /> : <span className="lucide" />}
      <span className="ellipsis">{label}</span>
      {onSelect && entry.isChecked?.() && <Check className="severity-note" role="img" aria-label="on" />}
      <small className="spacer ellipsis">{!onSelect && needs && `needs ${needs}`}</small>
      {shortcut && <Keys shortcut={shortcut} />}
      <small className="place">{place}</small>
    </List.Item>
  )
}
