import { execFileSync } from 'node:child_process'
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { FuseV1Options as Fuse, getCurrentFuseWire } from '@electron/fuses'
import { editDocument } from '../core/src/settings/index.ts'
import { cliTraceHash, expect, test } from './fixtures.ts'
import { buildAndUnpack, launchPackaged } from './packaged-app.ts'
import { ROOT } from './studio.ts'

const SAMPLE = join(ROOT, 'resources/samples/dungeon')
const read = (...path: string[]) => readFileSync(join(...path), 'utf8')
const drover = (...args: string[]) =>
  execFileSync(process.execPath, [join(ROOT, 'out/cli/drover.js'), ...args], { encoding: 'utf8' })

test.skip(process.platform !== 'linux', 'These tests package for Linux.')
test.describe.configure({ mode: 'serial' })

let outside: string, app: string, executable: string, asUnpacked: string
let stop: (() => Promise<void>) | undefined

/** Root can write to a read-only folder, so the test also looks for changes. */
const listing = () => execFileSync('find', [app, '-printf', '%p %s %T@\n'], { encoding: 'utf8' })

async function start(...args: string[]) {
  const started = await launchPackaged(
    executable,
    [`--user-data-dir=${mkdtempSync(join(outside, 'user-'))}`, ...args],
    outside,
  )
  stop = started.stop
  return started.studio
}

test.beforeAll(() => {
  test.setTimeout(300_000)
  outside = mkdtempSync(join(tmpdir(), 'drover-packaged-'))
  app = buildAndUnpack(outside)
  executable = join(app, 'drover-studio')
  execFileSync('chmod', ['-R', 'a-w', app])
  asUnpacked = listing()
})

test.afterEach(async () => {
  await stop?.()
  expect(listing()).toBe(asUnpacked)
})

test.afterAll(() => {
  execFileSync('chmod', ['-R', 'u+w', outside])
  rmSync(outside, { recursive: true, maxRetries: 5 })
})

test('the archive has its fuses set, and carries the notices', async () => {
  const wire = await getCurrentFuseWire(executable)
  const expected = {
    RunAsNode: '0',
    EnableNodeOptionsEnvironmentVariable: '0',
    EnableNodeCliInspectArguments: '0',
    GrantFileProtocolExtraPrivileges: '0',
    OnlyLoadAppFromAsar: '1',
    EnableEmbeddedAsarIntegrityValidation: '1',
  }
  const found = Object.keys(expected).map((name) => [name, String.fromCharCode(wire[Fuse[name]])])
  expect(Object.fromEntries(found)).toEqual(expected)

  const notices = read(app, 'resources/THIRD-PARTY-NOTICES.txt')
  for (const credit of [
    '@babylonjs/core',
    'SIL OPEN FONT LICENSE',
    'Recast and Detour',
    'Rapier',
    'Codicons',
  ]) {
    expect(notices).toContain(credit)
  }
  expect(read(app, 'resources/LICENSE.txt')).toBe(read(ROOT, 'LICENSE'))
  expect(read(app, 'LICENSE.electron.txt')).toContain('Electron')
})

test('the unpacked app bakes, tunes, plays, saves and exports, and the command line agrees', async () => {
  const project = join(outside, 'keep')
  cpSync(SAMPLE, project, { recursive: true, filter: (path) => !path.endsWith('.drover') })
  // An export that the project remembers needs no native dialog, which this test could not answer.
  const exports = [
    { format: 'json', out: 'game/tuning.json' },
    { format: 'detour', out: 'game/keep.bin' },
    { format: 'cpp-kit', out: 'game/kit' },
  ]
  const settings = editDocument(read(project, 'drover.json'), ['exports'], exports)
  writeFileSync(join(project, 'drover.json'), settings)

  const studio = await start('keep')
  await studio.traceHash.waitFor()
  const firstHash = await studio.traceHash.textContent()
  await studio.showPanel('Fear')
  await studio.setField('Quiet band from', '12')
  await expect(studio.traceHash).not.toHaveText(firstHash)
  await studio.button('Play').click()
  await expect.poll(async () => Number(await studio.playhead.inputValue())).toBeGreaterThan(1000)
  await studio.button('Pause').click()
  await studio.page.keyboard.press('ControlOrMeta+s')
  await expect(studio.page.getByText('Saved', { exact: true })).toBeVisible()
  await expect(studio.traceHash).toHaveText(cliTraceHash(project, 'boss-fight'))

  for (const name of [/^tuning\.json/, /^keep\.bin/, /^kit/]) {
    await studio.button('Export').click()
    await studio.dialog.getByRole('button', { name }).click()
    await studio.dialog.getByRole('button', { name: 'Export', exact: true }).click()
    await expect(studio.dialog).toHaveCount(0)
  }
  expect(JSON.parse(read(project, 'game/tuning.json')).fear.quietMinYards).toBe(12)
  expect(readFileSync(join(project, 'game/keep.bin')).toString('latin1', 0, 4)).toBe('TESM')
  drover('export', project, '--check')
  expect(studio.errors).toEqual([])
})

test('the notices are served, a sample opens as a copy, and the editor has its worker', async ({
  project,
}) => {
  const studio = await start()
  const helpText = await studio.page.evaluate(async () => (await fetch('THIRD-PARTY-NOTICES.txt')).text())
  expect(helpText).toBe(read(app, 'resources/THIRD-PARTY-NOTICES.txt'))

  await studio.openSample()
  await expect(studio.traceHash).toHaveText(cliTraceHash(project, 'boss-fight'))
  await studio.showPanel('Priorities')
  await studio.setField('KITING', '165')
  await studio.showPanel('JSON')
  await expect(studio.editorText).toContainText('"KITING": 165')
  await expect(async () => {
    await studio.page.mouse.move(0, 0)
    await studio.editorText.getByText('quietMinYards').hover()
    await expect(studio.page.locator('.monaco-hover:visible')).toContainText('default 28', { timeout: 5000 })
  }).toPass()
  expect(studio.errors).toEqual([])
})
