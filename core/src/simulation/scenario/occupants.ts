import type { Occupant } from '../../bake/validation/index.ts'
import type { Scenario } from './scenario-schema.ts'

/** Where the actors of a scenario start, for validation. */
export const occupantsOf = (name: string, { actors }: Pick<Scenario, 'actors'>): Occupant[] =>
  actors.map(({ id, position, agent }) => ({ name: `"${id}" of the scenario ${name}`, position, agent }))
