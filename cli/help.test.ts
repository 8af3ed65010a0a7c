import { expect, test, vi } from 'vitest'
import { version } from '../package.json'
import { loadProgram } from './program.ts'
import { drover } from './testing/drover.ts'

const program = await loadProgram()

// The examples name files that only the user has, so they are parsed by the real program and not carried out.
const act = vi.fn()
for (const command of program.commands) command.action(() => act(command.name()))

function examplesOf(command) {
  let help = ''
  command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp()
  return [...help.matchAll(/^ {2}drover (.+)$/gm)].map(([, line]) => line.split(' '))
}

test.each([program, ...program.commands].map((command) => [command.name(), command]))(
  '%s --help has examples, and each is well formed',
  (name, command) => {
    const examples = examplesOf(command)
    expect(examples).not.toEqual([])
    for (const example of examples) {
      act.mockClear()
      program.parse(example, { from: 'user' })
      expect(act.mock.calls).toEqual([[command === program ? example[0] : name]])
    }
  },
)

test('--version gives that of the package', async () => {
  expect(await drover('--version')).toMatchObject({ status: 0, stdout: `${version}\n` })
})
