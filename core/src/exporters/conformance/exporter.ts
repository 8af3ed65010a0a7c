import { formatDocument } from '../../settings/index.ts'
import { exportableTuning, type Exporter } from '../exporter.ts'
import { arbiterCases } from './arbiter-cases.ts'
import { OTHERS } from './arbiter-script.ts'
import { fearCases } from './fear-cases.ts'

export const conformanceExporter: Exporter = {
  format: 'conformance',
  title: 'Conformance cases (JSON)',
  help: 'Arbiter inputs and fear draws with their right outcomes under this tuning, to test a port in another language.',
  onServer: "A server does not read this. It is for the tests of your own port's code.",
  defaultFileName: 'drover-conformance.json',
  async export(input) {
    const tuning = await exportableTuning(input)
    const { axes } = input.project.world
    const cases = {
      formatVersion: 1,
      world: { worldUnitsPerYard: 1, axes },
      toleranceYards: 1e-4,
      tuning,
      others: OTHERS,
      arbiterCases: arbiterCases(tuning),
      fearCases: fearCases(tuning, axes),
    }
    return { [input.fileName]: formatDocument(cases) }
  },
}
