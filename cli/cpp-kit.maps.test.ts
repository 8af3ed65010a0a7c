// The C++ kit as it is exported: its headers, its example, its threads and its module.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { beforeAll, describe, expect, it } from 'vitest'
import { sharedMap } from '@drover/core/internal/testing'
import {
  ADDRESS_AND_UNDEFINED,
  compile,
  execute,
  KIT,
  sharedScratch,
  WARNINGS,
} from './testing/cpp-kit/compiler.ts'
import { drover } from './testing/drover.ts'

const SERVER_HEADERS = join(
  process.env.DROVER_SERVERS ?? fileURLToPath(new URL('../../shared/servers', import.meta.url)),
  'azerothcore-headers.tar.gz',
)
const COMPILING = { timeout: 300_000 }

const folder = sharedScratch()
const [project, kit] = [join(folder, 'level'), join(folder, 'kit')]
const inKit = (program, ...args) => execute(program, args, { cwd: kit })

// A level that has no floor at the origin, and is neither level, Y-up nor in yards.
beforeAll(async () => {
  await drover(
    'new',
    project,
    '--map',
    sharedMap('recast-undulating/undulating.obj'),
    '--unit',
    'm',
    '--up',
    'y',
    '--axes',
    'wow',
  )
  expect((await drover('export', project, '--format', 'cpp-kit', '--out', kit)).status).toBe(0)
}, COMPILING.timeout)

it('the sources are as clang-format has them', async () => {
  const files = readdirSync(KIT, { recursive: true }).filter((name) => /\.(h|hpp|cpp)$/.test(name))
  expect(files).toContain('example/main.cpp')
  await execute('clang-format', ['--dry-run', '--Werror', ...files])
})

describe.concurrent('the exported kit', COMPILING, () => {
  it('has headers that each compile alone, and beside the header of constants', async () => {
    await drover('export', project, '--format', 'cpp', '--out', join(kit, 'DroverTuning.h'), '--no-remember')
    const headers = readdirSync(join(kit, 'include/drover')).map((name) => `drover/${name}`)
    expect(headers).toContain('drover/arbiter.hpp')
    const users = headers.map((header, index) => {
      const beside = header === 'drover/drover.hpp' ? '#include "DroverTuning.h"\n' : ''
      writeFileSync(join(kit, `${index}.cpp`), `#include <${header}>\n${beside}`)
      return `${index}.cpp`
    })
    await compile(kit, '-fsyntax-only', ...users)
  })

  it('has an example whose recording is clean on the level, and jitters with the arbiter off', async () => {
    await compile(kit, ...ADDRESS_AND_UNDEFINED, 'example/main.cpp', '-o', 'demo')
    const reviewed = async (conf) => {
      await inKit('./demo', conf, 'demo.jsonl')
      return (await drover('review', project, join(kit, 'demo.jsonl'), '--json')).json
    }
    expect(await reviewed('drover.conf')).toMatchObject({ actors: 3, durationMs: 16_000, problems: [] })
    const recording = readFileSync(join(kit, 'demo.jsonl'), 'utf8')
    for (const words of ['"outcome":"outranked"', '"control":"fear"', '"outcome":"moving"'])
      expect(recording).toContain(words)

    writeFileSync(join(kit, 'off.conf'), 'Drover.Arbiter.Mode = off')
    const { problems } = await reviewed('off.conf')
    expect(new Set(problems.map(({ code, actor }) => `${actor} ${code}`))).toEqual(
      new Set(['tank jitter', 'healer jitter']),
    )

    await expect(inKit('./demo', 'missing.conf', 'x')).rejects.toMatchObject({
      code: 2,
      stderr: expect.stringContaining('missing.conf: error'),
    })
  })

  it("loses no request and keeps each sender's order through reloads, under ThreadSanitizer", async () => {
    await compile(kit, '-fsanitize=thread', '-pthread', join(KIT, 'tests/threads.cpp'), '-o', 'threads')
    writeFileSync(join(kit, 'a.conf'), 'Drover.Sources.ESCORT.Priority = 1\nDrover.Priorities.QUEST = 155')
    writeFileSync(join(kit, 'b.conf'), 'Drover.Arbiter.Mode = observe\nDrover.Arbiter.DuplicateHistory = 99')
    writeFileSync(join(kit, 'bad.conf'), 'Drover.Arbiter.Mode = sideways')
    const [verdict, ...lines] = (await inKit('./threads', 'a.conf', 'b.conf', 'bad.conf'))
      .trimEnd()
      .split('\n')
    expect(verdict).toBe('10000 decided, 0 out of order, 0 refused')
    expect(lines.map((line) => JSON.parse(line)).filter(({ type }) => type === 'request')).toHaveLength(
      10_000,
    )
  })

  it.runIf(existsSync(SERVER_HEADERS))(
    "has a module that compiles against AzerothCore's headers",
    async () => {
      const server = join(folder, 'server')
      mkdirSync(server)
      await execute('tar', ['-xzf', SERVER_HEADERS, '-C', server, '--strip-components=1'])
      // As system headers, so that only our own code is warned about.
      const flags = readFileSync(join(server, 'flags.txt'), 'utf8')
        .replaceAll(/^-I/gm, '-isystem ')
        .trim()
        .split(/\s+/)
      // In one unit, since reading the server's headers takes nearly all of the time.
      const source = join(kit, 'azerothcore/src')
      const files = readdirSync(source).filter((name) => name.endsWith('.cpp'))
      const includes = files.map((name) => `#include "${name}"\n`).join('')
      const input = `${includes}void (*loader)() = Addmod_droverScripts;\n`
      await execute('g++', [...flags, ...WARNINGS, '-I', source, '-fsyntax-only', '-x', 'c++', '-'], {
        cwd: server,
        input,
      })
      expect(readFileSync(join(kit, 'azerothcore/conf/drover.conf.dist'))).toEqual(
        readFileSync(join(kit, 'drover.conf')),
      )
    },
  )
})
