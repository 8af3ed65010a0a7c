import { formatDocument } from '../settings/index.ts'
import { exportableTuning, GENERATED, NOT_FOR_SERVERS, type Exporter } from './exporter.ts'

export const tuningTsExporter: Exporter = {
  format: 'ts',
  title: 'Tuning (TypeScript)',
  help: 'A module that imports nothing. Its tuning goes straight into @drover/core, and its Source type names your sources.',
  onServer: NOT_FOR_SERVERS,
  defaultFileName: 'drover-tuning.ts',
  async export(input) {
    // As JSON, every name and note is a string literal. `<` is escaped in case the module is inlined in a page.
    const values = formatDocument(await exportableTuning(input))
      .trimEnd()
      .replaceAll('<', '\\u003c')
    const text = `// ${GENERATED}

const values = ${values} as const

type Writable<Value> = { -readonly [Key in keyof Value]: Writable<Value[Key]> }

/** It has the \`Tuning\` type of \`@drover/core\`. */
export const tuning = values as Writable<typeof values>

/** A system that may ask to move an actor. */
export type Source = keyof typeof tuning.priorities

export default tuning
`
    return { [input.fileName]: text }
  },
}
