// The answers of the navmesh tools, which follow the navmesh and what is asked.
import type { Project } from '@drover/core/internal/project'
import type { Remote } from 'comlink'
import type { EngineApi } from '../../engine/engine-api.ts'
import { Derived, WAITING } from '../../state/derived.ts'
import { documents, tuningOf } from '../../state/documents/index.ts'
import { engine } from '../../state/engine.ts'
import { freshProject, viewedAgent, type BakedAgent } from '../../state/results/navmesh.ts'
import { results } from '../../state/results/results.ts'
import { isUsing } from '../../state/view.ts'
import { probes } from './store.ts'

interface Question<Answer> {
  /** It is asked again when one of these changes, or the navmesh does. */
  readonly inputs: readonly unknown[]
  readonly ask: (api: Remote<EngineApi>) => Promise<Answer>
}

function answerTo<Answer>(
  job: string,
  pose: (project: Project, agent: BakedAgent) => Question<Answer> | undefined,
): Derived<Answer> {
  return new Derived({
    job,
    plan() {
      const [project, agent] = [freshProject(), viewedAgent()]
      if (agent && !project) return WAITING
      const question = project && agent && pose(project, agent)
      return question && { key: [agent, ...question.inputs], work: () => engine().call(question.ask) }
    },
    startsUnasked: () => true,
  })
}

export const spotExplanation = answerTo('why', (project, { id }) => {
  const { spot } = probes
  if (!isUsing('why') || !spot) return undefined
  return { inputs: [project, spot], ask: (api) => api.explainSpot(project, id, spot) }
})

export const tileStages = answerTo('stages', (project, { id }) => {
  const { spot } = probes
  if (!isUsing('stages') || !spot) return undefined
  return { inputs: [spot], ask: (api) => api.inspectTile(project, id, spot) }
})

export const pathTest = answerTo('path', (project, { id }) => {
  const { from, to } = probes
  if (!isUsing('path') || !from || !to) return undefined
  return { inputs: [project, from, to], ask: (api) => api.testPath(project, id, from, to) }
})

export const sightTest = answerTo('sight', (project) => {
  const { from, to } = probes
  const eyeYards = tuningOf(documents)?.fear.eyeHeightYards
  if (!isUsing('sight') || !from || !to || eyeYards === undefined) return undefined
  return { inputs: [project, from, to, eyeYards], ask: (api) => api.testSight(project, from, to, eyeYards) }
})

export const islandNumbers = answerTo('islands', (project, agent) => {
  if (probes.colouring !== 'island') return undefined
  return { inputs: [project], ask: async (api) => ({ agent, numbers: await api.islands(project, agent.id) }) }
})

export const lastRebake = answerTo('change', (project, agent) => {
  const { id, baselineId } = results.baked!
  if (baselineId === undefined) return undefined
  return {
    inputs: [],
    async ask(api) {
      const change = await api.compareBakes(baselineId, id, agent.id, project.bake.cellSizeYards)
      return change && change.gained.squareYards + change.lost.squareYards > 0 ? change : undefined
    },
  }
})
