import { expect, test } from 'vitest'
import { settingsPages } from './settings-reference.ts'

test.each(Object.entries(settingsPages()))('docs/settings/%s is as the schema has it', async (name, page) => {
  await expect(page).toMatchFileSnapshot(`../docs/settings/${name}`)
})
