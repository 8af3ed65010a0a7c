import { expect, test } from 'vitest'
import { cppSettings } from './cpp-settings.ts'

test("the C++ kit's settings are as the schema has them", async () => {
  await expect(cppSettings()).toMatchFileSnapshot('../cpp-kit/include/drover/settings.hpp')
})
