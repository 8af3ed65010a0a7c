import { tuningFormat } from '../runtime/tuning/index.ts'
import { formatDocument, toJsonSchema } from '../settings/index.ts'
import { exportableTuning, NOT_FOR_SERVERS, withInfix, type Exporter } from './exporter.ts'

export const tuningJsonExporter: Exporter = {
  format: 'json',
  title: 'Tuning (JSON)',
  help: 'Every value spelt out, with its JSON Schema beside it. A game loads it with parseTuning.',
  onServer: NOT_FOR_SERVERS,
  defaultFileName: 'drover-tuning.json',
  async export(input) {
    const schemaName = withInfix(input.fileName, 'schema')
    const tuning = await exportableTuning(input)
    return {
      [input.fileName]: formatDocument({ $schema: `./${encodeURIComponent(schemaName)}`, ...tuning }),
      [schemaName]: formatDocument(toJsonSchema(tuningFormat.schema)),
    }
  },
}
