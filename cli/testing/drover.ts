import { execFile } from 'node:child_process'
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { onTestFinished } from 'vitest'
import { editDocument, type JsonPath } from '@drover/core/internal/settings'

const SCRIPT = fileURLToPath(new URL('../../out/cli/drover.js', import.meta.url))
export const SAMPLE = fileURLToPath(new URL('../../resources/samples/dungeon', import.meta.url))

export interface Outcome {
  readonly status: number
  readonly stdout: string
  readonly stderr: string
  /** Standard output, parsed, if `--json` was given. */
  readonly json: unknown
}

export function drover(...args: string[]): Promise<Outcome> {
  return new Promise((resolve) => {
    execFile(process.execPath, [SCRIPT, ...args], { maxBuffer: 2 ** 28 }, (error, stdout, stderr) => {
      resolve({
        status: error ? Number(error.code) : 0,
        stdout,
        stderr,
        json: args.includes('--json') && stdout ? JSON.parse(stdout) : undefined,
      })
    })
  })
}

/** An empty folder that is removed when the test ends. */
export function scratch(): string {
  const folder = mkdtempSync(join(tmpdir(), 'drover-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

export function sampleCopy(name = 'dungeon'): string {
  const folder = join(scratch(), name)
  cpSync(join(SAMPLE, '..', name), folder, { recursive: true, filter: (path) => !path.endsWith('.drover') })
  return folder
}

/** A project on a level floor 60 yd square, centred on the origin, with a platform that cannot be reached. */
export async function flatProject(unit = 'yd', perYard = 1): Promise<string> {
  const folder = scratch()
  const quad = (x0: number, x1: number): string =>
    [
      [x0, -30],
      [x0, 30],
      [x1, 30],
      [x1, -30],
    ]
      .map(([x, z]) => `v ${x! * perYard} 0 ${z! * perYard}\n`)
      .join('') + 'f -4 -3 -2 -1\n'
  writeFileSync(join(folder, 'flat.obj'), quad(-30, 32) + quad(40, 50))
  await drover('new', join(folder, 'flat'), '--map', join(folder, 'flat.obj'), '--unit', unit)
  return join(folder, 'flat')
}

export function editFile(file: string, path: JsonPath, value: unknown): void {
  writeFileSync(file, editDocument(readFileSync(file, 'utf8'), path, value))
}
