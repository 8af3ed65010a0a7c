import { themeColour, type Theme } from '../../state/theme.ts'
import { MARK_COLOURS, type Ink } from './draw-lanes.ts'

export function inkOf(theme: Theme): Ink {
  return {
    ruler: themeColour('--text-dim'),
    grid: themeColour('--hover'),
    panel: themeColour('--panel'),
    selected: themeColour('--accent-wash'),
    jitter: themeColour(MARK_COLOURS.jitter),
    leg: themeColour(MARK_COLOURS.leg),
    refusedLeg: themeColour(MARK_COLOURS.refusedLeg),
    problem: themeColour(MARK_COLOURS.problem),
    edgeOf: (colour) => (theme === 'light' ? `oklch(from ${colour} min(l, 0.6) c h)` : colour),
  }
}
