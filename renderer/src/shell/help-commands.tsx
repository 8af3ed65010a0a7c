import { Keyboard, Search } from 'lucide-react'
import { attempt } from '../actions/attempt.ts'
import type { Command } from '../state/commands.ts'
import { ask } from '../state/dialog.ts'

const load = <Module,>(what: string, fetch: () => Promise<Module>): Promise<Module | undefined> =>
  attempt(`${what} did not open`, 'Its code could not be read.', fetch)

/** Its code loads on first use. What is typed meanwhile is the start of the search, and not shortcuts. */
async function showPalette(): Promise<void> {
  let typed = ''
  const keep = (event: KeyboardEvent): void => {
    if (event.key.length > 1 || event.ctrlKey || event.metaKey) return
    event.preventDefault()
    typed += event.key
  }
  void ask(() => <></>)
  addEventListener('keydown', keep, true)
  const palette = await load('The palette', () =>
    import('./palette/palette.tsx').finally(() => removeEventListener('keydown', keep, true)),
  )
  await palette?.askForCommand(typed)
}

export const openPalette: Command = {
  id: 'palette',
  label: 'Find a command…',
  icon: Search,
  shortcuts: ['CmdOrCtrl+K', 'CmdOrCtrl+Shift+P'],
  run: showPalette,
}

export const openShortcuts: Command = {
  id: 'shortcuts',
  label: 'Keyboard and mouse',
  icon: Keyboard,
  shortcuts: ['F1', '?'],
  keywords: 'shortcuts keys',
  run: async () => (await load('The sheet', () => import('./sheet/sheet.tsx')))?.showSheet(),
}
