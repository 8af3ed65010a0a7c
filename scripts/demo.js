// The main job without a window, on a copy of the sample: bake, validate, tune, simulate, export.
import { spawnSync } from 'node:child_process'
import { cpSync, mkdtempSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

const inCheckout = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url))
const folder = mkdtempSync(join(tmpdir(), 'drover-demo-'))
cpSync(inCheckout('resources/samples/dungeon'), join(folder, 'dungeon'), { recursive: true })

function drover(commandLine, expectedStatus = 0) {
  console.log(`\n$ drover ${commandLine}`)
  const { status } = spawnSync(
    process.execPath,
    [inCheckout('out/cli/drover.js'), ...commandLine.split(' ')],
    { cwd: folder, stdio: 'inherit' },
  )
  if (status === expectedStatus) return
  console.error(`\nThat should have exited with ${expectedStatus}, and exited with ${status}.`)
  process.exit(1)
}

function tune(why, tuning) {
  const text = JSON.stringify({ formatVersion: 1, ...tuning })
  console.log(`\n# ${why}\n# tuning.json is now ${text}`)
  writeFileSync(join(folder, 'dungeon/tuning.json'), text)
}

drover('bake dungeon')
drover('validate dungeon')
drover('path dungeon --from=-58,0,0 --to=34,4,0')
tune('Without the arbiter the last command wins, so bots jitter and the scenario fails.', {
  arbiter: { mode: 'off' },
})
drover('simulate dungeon boss-fight', 1)
tune('With it, they do not.', { arbiter: { mode: 'enforce' } })
drover('simulate dungeon boss-fight --trace boss-fight.jsonl')
drover('export dungeon --format json --out game/')
drover('export dungeon --format detour --out game/')
console.log(`\nThe project, the trace and the exports are in ${folder}`)
