import { create } from 'zustand'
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

export const useTheme = create(() => apply(THEME_CHOICES.find((each) => each === recall('theme')) ?? 'dark'))

export function chooseTheme(choice: ThemeChoice): void {
  remember('theme', choice)
  useTheme.setState(apply(choice))
}

systemIsLight.addEventListener('change', () => useTheme.setState(apply(useTheme.getState().choice)))

/** A colour of `styles/theme.css` as it is now, for a canvas, which cannot read a CSS variable. */
export function themeColour(variable: `--${string}`): string {
  const probe = document.body.appendChild(document.createElement('i'))
  probe.style.color = `var(${variable})`
  const { color } = getComputedStyle(probe)
  probe.remove()
  return color
}
