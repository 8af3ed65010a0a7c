import { Check } from 'lucide-react'
import { Menubar } from 'radix-ui'
import { useState, type ReactNode } from 'react'
import type { MenuItem } from '../state/host/index.ts'
import { shownShortcut } from '../widgets/shortcuts.ts'
import { currentMenus, runCommand } from './run-commands.ts'

/** The menus, for a host that has none of its own. */
export function MenuBar(): ReactNode {
  const [menus, setMenus] = useState(currentMenus)
  return (
    <Menubar.Root className="menu-bar" aria-label="Menus" onValueChange={() => setMenus(currentMenus())}>
      {menus.map(({ label, groups }) => (
        <Menubar.Menu key={label}>
          <Menubar.Trigger>{label}</Menubar.Trigger>
          <Menubar.Portal>
            <Menubar.Content className="menu" sideOffset={4}>
              {groups.map((group, index) => (
                <Menubar.Group key={index}>
                  {group.map((item) => (
                    <Item key={item.id} {...item} />
                  ))}
                </Menubar.Group>
              ))}
            </Menubar.Content>
          </Menubar.Portal>
        </Menubar.Menu>
      ))}
    </Menubar.Root>
  )
}

function Item({ id, label, shortcut, enabled, checked }: MenuItem): ReactNode {
  return (
    <Menubar.Item
      disabled={!enabled}
      onSelect={() => runCommand(id)}
      {...(checked !== undefined && { role: 'menuitemcheckbox', 'aria-checked': checked })}
    >
      {checked && <Check />}
      {label}
      {shortcut && <span className="dim">{shownShortcut(shortcut)}</span>}
    </Menubar.Item>
  )
}
