import { expect, test } from 'vitest'
import { version } from '../package.json'
import { drover, droverIn, scratch } from './testing/drover.ts'

const { stdout: usage } = await drover('--help')
const listed = usage.slice(usage.indexOf('Commands:'), usage.indexOf('  help [command]'))
const commands = [...listed.matchAll(/^ {2}([a-z-]+) /gm)].map(([, name]) => name)

const examplesIn = (help) => [...help.matchAll(/^ {2}drover (.+)$/gm)].map(([, line]) => line.split(' '))

/** In an empty folder, an example that is well formed gets as far as its first file, and finds it missing. */
async function expectWellFormed(examples) {
  expect(examples).not.toEqual([])
  for (const example of examples) {
    const { json } = await droverIn(scratch(), ...example, '--json')
    expect(json.error.code, `${example.join(' ')}: ${json.error.message}`).toMatch(
      /^(missing-file|not-a-project)$/,
    )
  }
}

test('--version gives that of the package', async () => {
  expect(await drover('--version')).toMatchObject({ status: 0, stdout: `${version}\n` })
})

test('the help lists the commands, and its examples are well formed', async () => {
  expect(commands).toEqual(expect.arrayContaining(['new', 'audit-fear', 'export']))
  await expectWellFormed(examplesIn(usage))
})

test.each(commands)('%s --help has examples, and they are well formed', async (command) => {
  const examples = examplesIn((await drover(command, '--help')).stdout)
  expect(new Set(examples.map(([name]) => name))).toEqual(new Set([command]))
  await expectWellFormed(examples)
})
