import { execFile } from 'node:child_process'
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { version } from '../package.json'
import { SAMPLE } from './testing/drover.ts'

const ROOT = fileURLToPath(new URL('..', import.meta.url))

// `npm run` puts the checkout's tools on the path, and its own settings in the environment. A user has neither.
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('npm_'))),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.endsWith(join('node_modules', '.bin')))
    .join(delimiter),
  NODE_ENV: undefined,
}

const outside = mkdtempSync(join(tmpdir(), 'drover-install-'))
const newFolder = () => mkdtempSync(join(outside, 'folder-'))
afterAll(() => rmSync(outside, { recursive: true }))

const run = async (cwd, command, ...args) => (await promisify(execFile)(command, args, { cwd, env })).stdout
const install = (cwd, ...args) => run(cwd, 'npm', 'install', '--prefer-offline', '--no-audit', ...args)

async function pack(...args) {
  const folder = newFolder()
  await run(ROOT, 'npm', 'pack', '--pack-destination', folder, ...args)
  return join(folder, readdirSync(folder)[0])
}

async function installInProject(source) {
  const project = newFolder()
  writeFileSync(join(project, 'package.json'), '{ "private": true }')
  await install(project, source)
  return project
}

async function installGlobally(...args) {
  const prefix = newFolder()
  await install(outside, '--global', '--prefix', prefix, ...args)
  return [join(prefix, 'bin/drover'), join(prefix, 'lib/node_modules/drover')] as const
}

/** Between them, these commands need both workers, and Recast's and Rapier's WebAssembly. */
async function expectWorking(command, installed) {
  const here = newFolder()
  const drover = (line) => run(here, command, ...line.split(' '))
  cpSync(SAMPLE, join(here, 'keep'), { recursive: true, filter: (path) => !path.endsWith('.drover') })
  expect(await drover('--version')).toBe(`${version}\n`)
  await drover('bake keep --jobs 2')
  await drover('export keep --format detour --out keep.bin')
  expect(readFileSync(join(here, 'keep.bin')).toString('latin1', 0, 4)).toBe('TESM')
  await drover('export keep --format cpp-kit --out kit')
  expect(readFileSync(join(here, 'kit/include/drover/arbiter.hpp'), 'utf8')).toContain('class Arbiter')
  expect(await drover('compare keep --against off --scenario void-zone --seeds 2 --jobs 2')).toContain(
    'void-zone',
  )

  // With no node_modules, nothing else was downloaded.
  expect(readdirSync(installed).sort()).toEqual(['LICENSE', 'README.md', 'out', 'package.json'])
  expect(readdirSync(join(installed, 'out'))).toEqual(['cli'])
  expect(readFileSync(join(installed, 'out/cli/THIRD-PARTY-NOTICES.txt'), 'utf8')).toContain(
    'Recast and Detour',
  )
}

const read = (path) => readFileSync(join(ROOT, path), 'utf8')

function commandsIn(page) {
  const lines = [...read(page).matchAll(/^```sh\n(.*?)\n```/gms)].flatMap(([, block]) => block.split('\n'))
  return lines.flatMap((line) => line.replace(/ +#.*/, '').split(' && '))
}

/** `npm start` needs a display, so e2e/start.test.ts runs it. */
const isRunElsewhere = (command) => command === 'npm start' || read('.ci/run').includes(`step ${command}\n`)

describe.concurrent('npm installs', () => {
  const repository = newFolder()
  const gitUrl = `git+${pathToFileURL(repository).href}`

  // The repository holds the files as they are now, committed or not.
  beforeAll(async () => {
    const listed = await run(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard')
    for (const file of listed.split('\0').filter((path) => path && existsSync(join(ROOT, path)))) {
      cpSync(join(ROOT, file), join(repository, file))
    }
    const author = '-c user.name=Test -c user.email=test@example.invalid -c commit.gpgsign=false'
    for (const line of ['init', 'add .', `${author} commit -m Test`])
      await run(repository, 'git', ...line.split(' '))
  })

  test('the tarball globally, with no network, and the commands in the README and the tutorial work', async () => {
    const [checkout, prefix, home] = [newFolder(), newFolder(), newFolder()]
    cpSync(repository, checkout, { recursive: true })
    symlinkSync(join(ROOT, 'node_modules'), join(checkout, 'node_modules'))
    cpSync(SAMPLE, join(home, 'dungeon'), { recursive: true })
    const settings = `export npm_config_prefix='${prefix}' npm_config_offline=true PATH="${prefix}/bin:$PATH"`
    const type = (cwd, commands) => run(cwd, 'bash', '-ec', [settings, ...commands].join('\n'))

    await type(
      checkout,
      commandsIn('README.md').filter((command) => !isRunElsewhere(command)),
    )
    expect(readdirSync(checkout)).toEqual(expect.arrayContaining(['fear.html', 'game']))
    await type(home, commandsIn('docs/tutorial.md'))
    expect(readdirSync(home)).toEqual(['dungeon', 'game', 'junit.xml'])
    await expectWorking(join(prefix, 'bin/drover'), join(prefix, 'lib/node_modules/drover'))
  })

  test('a git URL globally, or says what flag that needs', async () => {
    await expect(installGlobally(gitUrl)).rejects.toThrow('Run the same command with --install-links')
    await expectWorking(...(await installGlobally('--install-links', gitUrl)))
  })

  test('the tarball of @drover/core, and both of its entries load', async () => {
    const project = await installInProject(await pack('--workspace', 'core'))
    const script = `
      const entries = [await import('@drover/core'), await import('@drover/core/navmesh')]
      console.log(entries.map((entry) => Object.keys(entry).length > 0).join())`
    expect(await run(project, process.execPath, '--input-type=module', '--eval', script)).toBe('true,true\n')
    expect(existsSync(join(project, 'node_modules/@drover/core/dist/index.d.ts'))).toBe(true)
  })
})
