import { validateConfiguration } from 'app-builder-lib/out/util/config/config.js'
import { expect, test } from 'vitest'
import config from './electron-builder.config.js'

const validate = (candidate) => validateConfiguration(candidate, { isEnabled: false })

// Most targets are built only on their own systems, at release time, which is late to find a misspelt option.
test("every target's options are ones that electron-builder knows", async () => {
  await expect(validate(config)).resolves.toBeUndefined()
  await expect(validate({ ...config, nsis: { oneKlick: false } })).rejects.toThrow('nsis')
})
