import { tierOf } from '../runtime/tuning/index.ts'
import { exportableTuning, NOT_FOR_SERVERS, type Exporter } from './exporter.ts'
import { priorityTable } from './tuning-entries.ts'

// A spreadsheet runs a cell that starts with one of =+-@, unless an apostrophe comes first. One that expects
// semicolons or tabs starts a new cell at each, whatever the quotes.
const BEFORE_FORMULA = /(^|[;\t\r\n])(?=[' "]*[=+\-@])/g
const GUARD = /(^|[;\t\r\n])'(?=[' "]*[=+\-@])/g

/** The text of a cell that this exporter guarded. */
export const unguardedCell = (cell: string): string => cell.replace(GUARD, '$1')

export const prioritiesCsvExporter: Exporter = {
  format: 'csv',
  title: 'Priority table (CSV)',
  help: 'The sources and their priorities, for a spreadsheet. It can be imported again.',
  onServer: NOT_FOR_SERVERS,
  defaultFileName: 'drover-priorities.csv',
  async export(input) {
    const rows = priorityTable(await exportableTuning(input)).map(({ name, priority, help, isOwn }) =>
      [name, priority, tierOf(priority), isOwn ? 'own' : 'built-in', noteCell(help)].join(),
    )
    const text = `${['Source,Priority,Tier,Origin,Notes', ...rows].join('\n')}\n`
    // Excel takes a file without a byte-order mark for the local code page.
    return { [input.fileName]: /[^\n -~]/.test(text) ? `\uFEFF${text}` : text }
  },
}

function noteCell(note: string): string {
  return `"${note.replace(BEFORE_FORMULA, "$1'").replaceAll('"', '""')}"`
}
