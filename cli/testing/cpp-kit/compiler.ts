import { execFile } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { afterAll } from 'vitest'

export const KIT = fileURLToPath(new URL('../../../cpp-kit', import.meta.url))

export const WARNINGS = [
  ...['-Wall', '-Wextra', '-Wpedantic', '-Wshadow', '-Wconversion', '-Wsign-conversion', '-Wold-style-cast'],
  ...['-Wnon-virtual-dtor', '-Woverloaded-virtual', '-Werror'],
]
export const ADDRESS_AND_UNDEFINED = [
  '-fsanitize=address,undefined,float-cast-overflow',
  '-fno-sanitize-recover=all',
  '-D_GLIBCXX_ASSERTIONS',
]

/** Gives a program's output. If it fails, the error holds what it wrote to standard error. */
export async function execute(
  program: string,
  args: string[],
  { cwd = KIT, input = '' } = {},
): Promise<string> {
  const running = promisify(execFile)(program, args, { cwd, maxBuffer: 2 ** 30 })
  // A program that dies stops reading, and its own error says more than the broken pipe.
  running.child.stdin!.on('error', () => undefined).end(input)
  return (await running).stdout
}

/** As C++17, with only the `include/` of the kit in `cwd` on the path. */
export const compile = (cwd: string, ...args: string[]): Promise<string> =>
  execute('g++', ['-std=c++17', '-I', 'include', ...WARNINGS, ...args], { cwd })

/** A folder that lasts for all of a file's tests. */
export function sharedScratch(): string {
  const folder = mkdtempSync(join(tmpdir(), 'drover-kit-'))
  afterAll(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}
