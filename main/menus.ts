import { Menu as NativeMenu, type MenuItemConstructorOptions as Entry } from 'electron'
import type { Menu, MenuItem } from '../preload/host.ts'

const IS_MAC = process.platform === 'darwin'

/** What the system provides, by the menu that it joins. */
const SYSTEM_GROUPS: Record<string, Entry[]> = {
  File: [{ role: IS_MAC ? 'close' : 'quit' }],
  Edit: [{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }],
  View: [{ role: 'zoomIn' }, { role: 'zoomOut' }, { role: 'resetZoom' }, { role: 'togglefullscreen' }],
}

export function showMenus(menus: readonly Menu[], run: (id: string) => void): void {
  const entryOf = ({ id, label, shortcut, enabled, checked }: MenuItem): Entry => ({
    id,
    label: label.replaceAll('&', '&&'),
    enabled,
    ...(checked !== undefined && { type: 'checkbox', checked }),
    // The page handles the keys, since only it knows when they belong to a text field.
    ...(shortcut && { accelerator: shortcut, registerAccelerator: false }),
    click: () => run(id),
  })
  const template = menus.map(({ label, groups }): Entry => {
    const entries = [...groups.map((group) => group.map(entryOf)), SYSTEM_GROUPS[label] ?? []]
    const separated = entries.flatMap((group): Entry[] =>
      group.length ? [{ type: 'separator' }, ...group] : [],
    )
    return { label, submenu: separated.slice(1) }
  })
  NativeMenu.setApplicationMenu(
    NativeMenu.buildFromTemplate(IS_MAC ? [{ role: 'appMenu' }, ...template] : template),
  )
}
