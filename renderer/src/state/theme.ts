import { signal } from '@preact/signals-core'
import { recall, remember } from './preferences.ts'

export const THEME_CHOICES = ['dark', 'light', 'system'] as const
export type ThemeChoice = (typeof THEME_CHOICES)[number]
export type Theme = Exclude<ThemeChoice, 'system'>

const systemIsLight = matchMedia('(prefers-color-scheme: light)')

/** Styles the page first, so that whoever hears of the change can read the new colours from it. */
function apply(choice: ThemeChoice): { choice: ThemeChoice; theme: Theme } {
  const theme = choice !== 'system' ? choice : systemIsLight.matches ? 'light' : 'dark'
  document.documentElement.dataset.theme = theme
  return { choice, theme }
}

export const appearance = signal(apply(THEME_CHOICES.find((each) => each === recall('theme')) ?? 'dark'))

export function chooseTheme(choice: ThemeChoice): void {
  remember('theme', choice)
  appearance.value = apply(choice)
}

systemIsLight.addEventListener('change', () => (appearance.value = apply(appearance.value.choice)))

/** A colour of `styles/theme.css` as it is now, for a canvas, which cannot read a CSS variable. */
export function themeColour(variable: `--${string}`): string {
  const probe = document.body.appendChild(document.createElement('i'))
  probe.style.color = `var(${variable})`
  const { color } = getComputedStyle(probe)
  probe.remove()
  return color
}
