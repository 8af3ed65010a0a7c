import { appendFileSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './fixtures.ts'

test('the C++ kit is exported to a folder, and again over an edit that it spares', async ({
  launch,
  folder,
  project,
}) => {
  const kit = folder('kit')
  const example = join(kit, 'example/main.cpp')
  const studio = await launch({ args: [project] })
  const { page, dialog } = studio
  await studio.traceHash.waitFor()

  await studio.willChoose(kit)
  await studio.button('Export').click()
  await dialog.getByText('Arbiter and fear (C++ kit)').click()
  await expect(dialog.locator('.view-lines')).toContainText('worldserver')
  await studio.button('Export…').click()
  await page.getByText('Exported Arbiter and fear').waitFor()
  expect(readFileSync(join(kit, 'include/drover/arbiter.hpp'), 'utf8')).toContain('class Arbiter')

  appendFileSync(example, '// Mine.\n')
  await studio.button('Export').click()
  await dialog.getByRole('button', { name: 'kit cpp-kit' }).click()
  await expect(dialog).toContainText(
    /example\/main\.cpp[^]*left as it is|left as it is[^]*example\/main\.cpp/,
  )
  await studio.button('Write the changes').click()
  await expect(dialog).toBeHidden()
  expect(readFileSync(example, 'utf8')).toMatch(/Mine\.\n$/)
})
