import type { Tuning } from '../runtime/tuning/index.ts'
import { confKeyOf, confLineOf, confValueOf, settingOfKey } from './conf-syntax.ts'
import { editExisting, endedWith, linesOf } from './existing-text.ts'
import { exportableTuning, type Exporter, type ExportInput } from './exporter.ts'
import { commentOn, tuningEntries, type TuningEntry } from './tuning-entries.ts'

const HEADING = [
  '#',
  '# DROVER',
  "#    Movement tuning. Drover's C++ kit reads these keys, and a stock server ignores them.",
  '#',
]

export const tuningConfExporter: Exporter = {
  format: 'conf',
  title: 'Tuning (worldserver .conf)',
  help: 'Every value as a Drover.* key. In an existing file, only those keys change. It can be imported again.',
  onServer:
    'With the C++ kit built in, a reload of this file retunes the arbiter and the fear planner. A stock server ignores these keys.',
  defaultFileName: 'drover.conf',
  export: async (input) => ({ [input.fileName]: confOf(await exportableTuning(input), input) }),
}

/** The file that `input` names, with the tuning in it. */
export function confOf(tuning: Tuning, input: ExportInput): string | Uint8Array {
  // TrinityCore reads no key before this header.
  return editExisting(input, (text, lineEnd) =>
    withEntries(text || '[worldserver]\n', tuningEntries(tuning), lineEnd),
  )
}

const idOf = ({ path }: Pick<TuningEntry, 'path'>): string => JSON.stringify(path)

/** Keys are changed where they stand, since AzerothCore heeds the first of two. */
function withEntries(text: string, entries: readonly TuningEntry[], lineEnd: string): string {
  const wanted = new Map(entries.map((entry) => [idOf(entry), entry]))
  const missing = new Set(entries)
  const lines = linesOf(text).flatMap((line) => {
    const parts = confLineOf(line)
    const setting = parts && settingOfKey(parts.key)
    if (!setting) return line
    const entry = wanted.get(idOf(setting))
    if (!entry) return []
    missing.delete(entry)
    return parts.head.replace(parts.key, confKeyOf(entry)) + confValueOf(entry.value) + parts.tail
  })
  if (missing.size === 0) return lines.join('')

  const added = [
    ...(missing.size === entries.length ? ['', ...HEADING] : []),
    ...[...missing].flatMap(blockOf),
  ]
  // TrinityCore reads only the first section.
  const [, end = lines.length] = lines.flatMap((line, at) => (/^\s*\[/.test(line) ? at : []))
  return (
    endedWith(lines.slice(0, end).join(''), lineEnd) +
    added.join(lineEnd) +
    lineEnd +
    lines.slice(end).join('')
  )
}

function blockOf(entry: TuningEntry): string[] {
  return ['', `# ${commentOn(entry)}`.trimEnd(), `${confKeyOf(entry)} = ${confValueOf(entry.value)}`]
}
