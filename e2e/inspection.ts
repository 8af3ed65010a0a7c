import axe from 'axe-core'
import { findClipping } from './clipping.ts'
import { expect, test } from './fixtures.ts'
import type { Studio } from './studio.ts'

/** What a window of 1280 by 720 leaves for the page, under a title bar and a menu bar. */
export const SMALL_WINDOW = [1280, 660] as const

const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa']

/** What axe finds in an open dialog, or else in `within`. The page's policy allows no script tag. */
export async function violationsIn({ page }: Studio, within = 'html', tags = WCAG): Promise<string[]> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source)
  return page.evaluate(
    async ([within, values]) => {
      const context = document.querySelector('[role=dialog]') ?? within
      const { violations } = await window.axe.run(context, {
        runOnly: { type: 'tag', values },
        resultTypes: ['violations'],
      })
      return violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 120)} ${failureSummary}`),
      )
    },
    [within, tags] as const,
  )
}

/**
 * Checks what is on show for clipping, and with axe in both themes. With DROVER_PICTURES set, it keeps pictures.
 * The theme is changed as the system changes it, which works under a dialog too. Only colours differ in the second.
 */
export async function inspect(studio: Studio, name: string, within?: string) {
  const { page } = studio
  expect.soft(await page.evaluate(findClipping), `${name} is whole`).toEqual([])
  const first = await page.locator('html').getAttribute('data-theme')
  for (const theme of first === 'dark' ? (['dark', 'light'] as const) : (['light', 'dark'] as const)) {
    await page.emulateMedia({ colorScheme: theme })
    await page.locator(`html[data-theme=${theme}]`).waitFor()
    expect
      .soft(await violationsIn(studio, within, theme === first ? WCAG : ['wcag143']), `${name}, ${theme}`)
      .toEqual([])
    if (process.env.DROVER_PICTURES)
      await page.screenshot({ path: test.info().outputPath(`${name}-${theme}.png`) })
  }
}
