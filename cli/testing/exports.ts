import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import { ODD_TUNING } from '@drover/core/internal/testing'
import { drover, sampleCopy } from './drover.ts'

/** Gives a program's output. It throws if the program fails, with that output, where the compiler puts its errors. */
export function run(cwd: string, program: string, ...args: string[]): string {
  try {
    return execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' })
  } catch (cause) {
    throw new Error(`${program} failed:\n${(cause as { stdout: string }).stdout}`, { cause })
  }
}

export async function exportTo(folder: string, project: string, ...formats: string[]): Promise<void> {
  for (const format of formats)
    expect((await drover('export', project, '--format', format, '--out', `${folder}/`)).status).toBe(0)
}

export function oddProject(): string {
  const project = sampleCopy()
  writeFileSync(join(project, 'tuning.json'), JSON.stringify(ODD_TUNING))
  return project
}
