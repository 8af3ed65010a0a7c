import { appendFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { trackInputs } from './changed-inputs.ts'
import { withProject } from './open-project.ts'
import { editFile, sampleCopy } from './testing/drover.ts'

test('an edited, added or removed document is noticed if it matters, and so is a map', async () => {
  const project = sampleCopy()
  await withProject(project, async (open) => {
    const changed = await trackInputs(open, (file) => file !== 'scenarios/boss-fight.json')
    editFile(join(project, 'scenarios/boss-fight.json'), ['seed'], 7)
    expect(await changed()).toEqual([])

    editFile(join(project, 'tuning.json'), ['fear', 'retryMs'], 400)
    rmSync(join(project, 'scenarios/void-zone.json'))
    writeFileSync(join(project, 'scenarios/new.json'), '{}')
    appendFileSync(join(project, 'maps/dungeon.obj'), 'v 0 0 0\n')
    expect(await changed()).toEqual([
      'tuning.json',
      'scenarios/void-zone.json',
      'scenarios/new.json',
      'maps/dungeon.obj',
    ])
  })
})
