import type { MenuItemConstructorOptions as Entry } from 'electron'
import type { Menu, MenuItem } from '../preload/host.ts'

interface Actions {
  readonly run: (id: string) => void
  readonly showAbout: () => void
  readonly showNotices: () => void
}

/** The page's menus, with what the system provides. A page that has not yet given any still has those. */
export function menuTemplate(menus: readonly Menu[], platform: NodeJS.Platform, actions: Actions): Entry[] {
  const isMac = platform === 'darwin'
  const systemGroups: Record<string, Entry[]> = {
    File: [{ role: isMac ? 'close' : 'quit' }],
    // On macOS the clipboard's keys work only through these.
    Edit: [{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }],
    View: [{ role: 'zoomIn' }, { role: 'zoomOut' }, { role: 'resetZoom' }, { role: 'togglefullscreen' }],
    Help: [
      { id: 'third-party-notices', label: 'Third-party notices', click: actions.showNotices },
      ...(isMac ? [] : [{ id: 'about', label: 'About Drover', click: actions.showAbout }]),
    ],
  }
  const entryOf = ({ id, label, shortcut, enabled, checked }: MenuItem): Entry => ({
    id,
    label: label.replaceAll('&', '&&'),
    enabled,
    ...(checked !== undefined && { type: 'checkbox', checked }),
    // The page handles the keys, since only it knows when they belong to a text field.
    ...(shortcut && { accelerator: shortcut, registerAccelerator: false }),
    click: () => actions.run(id),
  })
  function menuOf(label: string): Entry {
    const groups = menus.find((menu) => menu.label === label)?.groups ?? []
    const entries = [...groups.map((group) => group.map(entryOf)), systemGroups[label] ?? []]
    const separated = entries.flatMap((group): Entry[] =>
      group.length ? [{ type: 'separator' }, ...group] : [],
    )
    return { label, submenu: separated.slice(1) }
  }

  const labels = new Set([...menus.map(({ label }) => label), ...Object.keys(systemGroups)])
  const beforeHelp = [...labels].filter((label) => label !== 'Help').map(menuOf)
  return isMac
    ? [{ role: 'appMenu' }, ...beforeHelp, { role: 'windowMenu' }, { ...menuOf('Help'), role: 'help' }]
    : [...beforeHelp, menuOf('Help')]
}
