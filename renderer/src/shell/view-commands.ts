import { Monitor, Moon, Sun } from 'lucide-react'
import type { Command } from '../state/commands.ts'
import { hasProject } from '../state/session.ts'
import { appearance, chooseTheme, THEME_CHOICES } from '../state/theme.ts'
import { view } from '../state/view.ts'
import { LAYERS } from './viewport-parts.ts'

export const layerSwitches: Command[] = LAYERS.flatMap(({ id, toggle }) => {
  if (!toggle) return []
  return {
    id: `show-${id}`,
    ...toggle,
    isEnabled: hasProject,
    isChecked: () => !view.hiddenLayers.includes(id),
    run: () =>
      view.set(({ hiddenLayers: hidden }) => ({
        hiddenLayers: hidden.includes(id) ? hidden.filter((other) => other !== id) : [...hidden, id],
      })),
  }
})

const THEME_LOOKS = {
  dark: { label: 'Dark theme', icon: Moon },
  light: { label: 'Light theme', icon: Sun },
  system: { label: 'System theme', icon: Monitor },
}

export const themeCommands: Command[] = THEME_CHOICES.map((choice) => ({
  id: `theme-${choice}`,
  ...THEME_LOOKS[choice],
  keywords: 'appearance colours',
  isChecked: () => appearance.value.choice === choice,
  run: () => chooseTheme(choice),
}))
