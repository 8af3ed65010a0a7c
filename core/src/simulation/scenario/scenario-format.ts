import type { DocumentFormat } from '../../settings/index.ts'
import { crossCheck } from './cross-checks.ts'
import { partsSchema, VERSION, type Scenario } from './scenario-schema.ts'

export const scenarioFormat: DocumentFormat<Scenario> = {
  version: VERSION,
  schema: partsSchema.superRefine(crossCheck),
}
