import type { ReactNode } from 'react'
import { isEnabled, type Command } from '../commands/command.ts'
import { shownShortcut } from '../commands/shortcuts.ts'
import { useStudio } from '../commands/watch-studio.ts'

interface Props {
  readonly command: Command
  /** Without any, the button is only the command's icon. */
  readonly text?: string
  readonly primary?: boolean
}

export function CommandButton({ command, text, primary }: Props): ReactNode {
  const { label, icon: Icon, shortcuts: [shortcut] = [] } = command
  const enabled = useStudio(() => isEnabled(command))
  const checked = useStudio(() => command.isChecked?.())
  return (
    <button
      type="button"
      className={['button', !text && 'icon', primary && 'primary'].filter(Boolean).join(' ')}
      title={shortcut ? `${label} (${shownShortcut(shortcut)})` : label}
      aria-label={text ?? label}
      aria-pressed={checked}
      disabled={!enabled}
      onClick={() => void command.run()}
    >
      {Icon && <Icon />}
      {text}
    </button>
  )
}
