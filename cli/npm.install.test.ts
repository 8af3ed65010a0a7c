import { execFileSync } from 'node:child_process'
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { version } from '../package.json'
import { SAMPLE, sampleCopy, scratch } from './testing/drover.ts'

const ROOT = fileURLToPath(new URL('..', import.meta.url))

// `npm run` puts the checkout's tools on the path, and its own settings in the environment. A user has neither.
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('npm_'))),
  PATH: process.env.PATH.split(':')
    .filter((folder) => !folder.endsWith('node_modules/.bin'))
    .join(':'),
  NODE_ENV: undefined,
}

const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' })
const install = (cwd, ...args) => run(cwd, 'npm', 'install', '--prefer-offline', '--no-audit', ...args)

function pack(...args) {
  const folder = scratch()
  run(ROOT, 'npm', 'pack', '--pack-destination', folder, ...args)
  return join(folder, readdirSync(folder)[0])
}

function emptyPackage() {
  const folder = scratch()
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }')
  return folder
}

/** A repository of the files as they are now, committed or not. */
function gitUrl() {
  const folder = scratch()
  const files = run(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0')
  for (const file of files.filter((path) => path && existsSync(join(ROOT, path)))) {
    cpSync(join(ROOT, file), join(folder, file))
  }
  run(folder, 'git', 'init')
  run(folder, 'git', 'add', '.')
  run(folder, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', 'commit', '-m', 'Test')
  return `git+${pathToFileURL(folder).href}`
}

/** Between them, these commands need both workers, and Recast's and Rapier's WebAssembly. */
function expectWorking(command, installed) {
  const here = scratch()
  const drover = (...args) => run(here, command, ...args)
  expect(drover('--version')).toBe(`${version}\n`)
  drover('new', 'keep', '--map', join(SAMPLE, 'maps/dungeon.obj'), '--unit', 'yd')
  drover('bake', 'keep', '--jobs', '2')
  drover('export', 'keep', '--format', 'detour', '--out', 'keep.bin')
  expect(readFileSync(join(here, 'keep.bin')).toString('latin1', 0, 4)).toBe('TESM')
  const comparison = ['--against', 'off', '--scenario', 'void-zone', '--seeds', '2', '--jobs', '2']
  expect(drover('compare', sampleCopy(), ...comparison)).toContain('void-zone')

  expect(readdirSync(installed).sort()).toEqual(['LICENSE', 'README.md', 'out', 'package.json'])
  expect(readdirSync(join(installed, 'out'))).toEqual(['cli'])
  expect(readFileSync(join(installed, 'out/cli/THIRD-PARTY-NOTICES.txt'), 'utf8')).toContain(
    'Recast and Detour',
  )
}

test('the tarball installs globally, with no network', () => {
  const prefix = scratch()
  install(scratch(), '--global', '--offline', '--prefix', prefix, pack())
  expectWorking(join(prefix, 'bin/drover'), join(prefix, 'lib/node_modules/drover'))
})

test('a git URL installs into a project, and brings no other package', () => {
  const project = emptyPackage()
  install(project, gitUrl())
  expect(readdirSync(join(project, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual([
    'drover',
  ])
  expectWorking(join(project, 'node_modules/.bin/drover'), join(project, 'node_modules/drover'))
})

test('the tarball of @drover/core installs, and both of its entries load', () => {
  const project = emptyPackage()
  install(project, pack('--workspace', 'core'))
  const script = `
    const entries = [await import('@drover/core'), await import('@drover/core/navmesh')]
    console.log(entries.map((entry) => Object.keys(entry).length > 0).join())`
  expect(run(project, process.execPath, '--input-type=module', '--eval', script)).toBe('true,true\n')
  expect(existsSync(join(project, 'node_modules/@drover/core/dist/index.d.ts'))).toBe(true)
})
