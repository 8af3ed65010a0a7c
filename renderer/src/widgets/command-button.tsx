import type { ReactNode } from 'react'
import { commandOf, isEnabled, type Command, type SharedCommand } from '../state/commands.ts'
import { useStudio } from '../state/hooks.ts'
import { shownShortcut } from './shortcuts.ts'

interface Props {
  readonly command: Command | SharedCommand
  /** Without any, the button is only the command's icon. */
  readonly text?: string
  readonly primary?: boolean
}

export function CommandButton({ text, primary, ...props }: Props): ReactNode {
  const command = commandOf(props.command)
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
