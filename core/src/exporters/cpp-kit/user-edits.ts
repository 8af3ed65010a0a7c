// Tells what a user has changed in an exported kit from what an earlier export wrote, and spares the first.
import { z } from 'zod'
import type { FileSet } from '../../project/index.ts'
import { Hasher } from '../../random/index.ts'
import { formatDocument } from '../../settings/index.ts'
import { decodeText } from '../../text/index.ts'
import { confLineOf } from '../conf-syntax.ts'
import { warn, type ExportInput } from '../exporter.ts'

const MANIFEST = 'drover-kit.json'
const manifestSchema = z.object({ digests: z.record(z.string(), z.string()) })

type Contents = FileSet[string]

const CONF = /\.conf(\.dist)?$/
const isConf = (name: string): boolean => CONF.test(name)

/** Git may have changed the line ends. Of a conf only our keys count, since an export leaves the rest alone. */
function digestOf(name: string, contents: Contents): string {
  const lines = (typeof contents === 'string' ? contents : decodeText(contents)).split(/\r?\n/)
  const counted = isConf(name)
    ? lines.flatMap((line) => confLineOf(line) ?? []).map(({ key, value }) => `${key}=${value}`)
    : lines
  return new Hasher().add(counted.join('\n')).hex()
}

/** Without a manifest that can be read, whatever differs is taken for the user's. */
function digestsIn(manifest: Uint8Array | undefined): Record<string, string> {
  try {
    return manifestSchema.parse(JSON.parse(decodeText(manifest ?? new Uint8Array()))).digests
  } catch {
    return {}
  }
}

/**
 * What to write of `files`, and a manifest of them for the next export. An edited source is left as it is. An
 * edited conf is copied aside, since the new tuning has to reach it.
 */
export async function sparingEdits(input: ExportInput, files: FileSet): Promise<FileSet> {
  const earlier = digestsIn(await input.readBeside?.(MANIFEST))
  const digests: Record<string, string> = {}
  const written: Record<string, Contents> = {}
  for (const [name, contents] of Object.entries(files)) {
    const existing = await input.readBeside?.(name)
    const digest = digestOf(name, contents)
    const isEdited = existing && ![digest, earlier[name]].includes(digestOf(name, existing))
    const isKept = isEdited && !isConf(name)
    digests[name] = isKept ? (earlier[name] ?? digest) : digest
    if (isKept) warnOfKept(input, name)
    else written[name] = contents
    if (isEdited && !isKept) written[await copyNameFor(input, name)] = existing
  }
  const about = 'What Drover last wrote here, so that the next export can tell which files you have edited.'
  return { ...written, [MANIFEST]: formatDocument({ about, digests }) }
}

function warnOfKept(input: ExportInput, file: string): void {
  warn(input, {
    code: 'edited-file',
    file,
    message: 'It is not as Drover wrote it, so it is left as it is.',
    remedy: "To get Drover's in its place, move it away and export again.",
  })
}

async function copyNameFor(input: ExportInput, file: string): Promise<string> {
  let copy = file.replace(CONF, '.edited.conf')
  for (let number = 2; await input.readBeside?.(copy); number++)
    copy = file.replace(CONF, `.edited-${number}.conf`)
  warn(input, {
    code: 'edited-file',
    file,
    message: `Its values have been edited, and the project's replace them. It is kept as ${copy}.`,
    remedy: 'To bring those values into the project, import that copy.',
  })
  return copy
}
