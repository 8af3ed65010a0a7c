import { cliTraceHash, expect, test } from './fixtures.ts'
import { launchCommand } from './packaged-app.ts'
import { ROOT, SWITCHES } from './studio.ts'

test('npm start opens the studio on the project that it is given', async ({ folder, project }) => {
  const args = ['start', '--', project, `--user-data-dir=${folder('user-data')}`, ...SWITCHES]
  const { studio, stop } = await launchCommand('npm', args, ROOT)
  try {
    await expect(studio.traceHash).toHaveText(cliTraceHash(project, 'boss-fight'))
  } finally {
    await stop()
  }
})
