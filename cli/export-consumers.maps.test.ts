// Each export, loaded by what would really load it. These need g++, and npm's registry or cache.
import { execFileSync, spawnSync } from 'node:child_process'
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect, it } from 'vitest'
import { ODD_TUNING, ODD_WORDS } from '@drover/core/internal/testing'
import { drover, sampleCopy, scratch } from './testing/drover.ts'

const ROOT = fileURLToPath(new URL('..', import.meta.url))
const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' })

async function exportTo(folder, project, ...formats) {
  for (const format of formats)
    expect((await drover('export', project, '--format', format, '--out', `${folder}/`)).status).toBe(0)
}

function oddProject() {
  const project = sampleCopy()
  writeFileSync(join(project, 'tuning.json'), JSON.stringify(ODD_TUNING))
  return project
}

const PROGRAM = `#include "DroverTuning.h"
#include "DroverTuning.h"
#include <iostream>

static int kindOf(drover::Source source) {
    switch (source) {
    case drover::Source::FOLLOW: return 1;
    case drover::Source::ESCORT: return 2;
    default: return 0;
    }
}

static_assert(drover::priorityOf(drover::Source::KITING) == 165);

int main() {
    using namespace drover;
    std::cout << fear::kQuietMinYards << ' ' << fear::kMaxPathYards << ' ' << arbiter::kDuplicateWindowMs << ' '
              << arbiter::kMode << ' ' << arbiter::kStrict << ' ' << arbiter::kOptIn[1] << ' ' << kindOf(Source::ESCORT) << '\\0';
    for (const auto& each : kSources) std::cout << each.name << '=' << int(each.priority) << ' ';
    for (const auto& each : kSources) if (each.name == "NULL") std::cout << '\\0' << each.help;
}
`

it('g++ compiles the header without a warning, and a program prints the tuned values', async () => {
  const folder = scratch()
  const compile = (...args) =>
    run(folder, 'g++', '-std=c++17', '-Wall', '-Wextra', '-Werror', '-pedantic', ...args)
  await exportTo(folder, oddProject(), 'cpp')
  writeFileSync(join(folder, 'main.cpp'), PROGRAM)
  compile('main.cpp', '-o', 'main')

  const [constants, table, help] = run(folder, './main').split('\0')
  expect(constants).toBe('20.5 35 150 opt-in 1 NULL 2')
  const pairs = Object.entries(ODD_TUNING.priorities).map((pair) => pair.join('='))
  expect(table.trim().split(' ').sort()).toEqual(pairs.sort())
  expect(help).toBe(ODD_WORDS)

  await exportTo(folder, sampleCopy(), 'cpp')
  writeFileSync(
    join(folder, 'main.cpp'),
    '#include "DroverTuning.h"\nstatic_assert(drover::arbiter::kOptIn.empty());\n',
  )
  compile('-fsyntax-only', 'main.cpp')
})

const USER = `import { checkRules, type Tuning } from '@drover/core'
import tuning, { type Source } from './drover-tuning.js'

const typed: Tuning = tuning
export const mine: Source = 'ESCORT'
// @ts-expect-error: the tuning has no such source
export const misspelt: Source = 'ESCROT'
console.log(JSON.stringify([typed, checkRules(typed).length]))
`

it('the example runs on the packed core, outside the checkout', { timeout: 300_000 }, async () => {
  const folder = join(scratch(), 'game')
  cpSync(join(ROOT, 'examples/game-loop'), folder, { recursive: true })
  const packed = run(
    ROOT,
    'npm',
    'pack',
    '--silent',
    '--workspace',
    'core',
    '--pack-destination',
    folder,
  ).trim()
  run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', `./${packed}`)
  await exportTo(join(folder, 'exported'), sampleCopy(), 'json', 'detour', 'conformance')
  await exportTo(folder, oddProject(), 'ts', 'conformance')
  writeFileSync(join(folder, 'user.ts'), USER)
  run(folder, 'npm', 'run', 'build')

  const log = run(folder, 'npm', 'start')
  expect(log).toMatch(/QUEST: accepted[^]*flee, near band.*moving[^]*QUEST: accepted[^]*arrived/)
  expect(log).toContain('QUEST: controlled')
  expect(Number(/after fleeing ([\d.]+) yd/.exec(log)[1])).toBeGreaterThan(15)

  // The rest needs only the main entry, which must load with no WebAssembly to be found.
  for (const name of ['recast-navigation', '@recast-navigation'])
    rmSync(join(folder, 'node_modules', name), { recursive: true })
  expect(JSON.parse(run(folder, 'node', 'dist/user.js'))[0]).toEqual(ODD_TUNING)
  expect(run(folder, 'npm', 'run', 'conformance')).toMatch(/^(\d{3}) of \1 cases agree/m)
  expect(run(folder, 'node', 'dist/conformance.js', 'drover-conformance.json')).toMatch(
    /^(\d{3}) of \1 cases agree/m,
  )

  const cases = JSON.parse(readFileSync(join(folder, 'exported/drover-conformance.json'), 'utf8'))
  cases.tuning.priorities.KITING = 165
  cases.tuning.fear.quietMaxYards = 44
  writeFileSync(join(folder, 'other.json'), JSON.stringify(cases))
  expect(
    spawnSync('node', ['dist/conformance.js', 'other.json'], { cwd: folder, encoding: 'utf8' }),
  ).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/Failed: KITING, then ROLE_POSITIONING[^]*Failed: fear case/),
  })
})
