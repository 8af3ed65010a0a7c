// Keeps the answers of the navmesh tools in step with the navmesh and with what is asked.
import { messageOf } from '@drover/core/internal/problems'
import type { Project } from '@drover/core/internal/project'
import type { Remote } from 'comlink'
import { shallow } from 'zustand/shallow'
import { tuningOf, useDocuments } from '../documents/index.ts'
import { engine } from '../engine/engine.ts'
import { freshProject, useResults, type BakedAgent } from '../engine/results.ts'
import type { EngineApi } from '../engine/worker/engine-api.ts'
import { isUsing } from '../view/view-store.ts'
import { useValidation, viewedAgent, type Answers } from './store.ts'

interface Question<Answer> {
  /** It is asked again when one of these changes, or the navmesh does. */
  readonly inputs: readonly unknown[]
  readonly ask: (api: Remote<EngineApi>) => Promise<Answer | undefined>
}

type Pose<Answer> = (project: Project, agent: BakedAgent) => Question<Answer> | undefined

const FOLLOWERS = [
  follower('why', (project, { id }) => {
    const { spot } = useValidation.getState()
    if (!isUsing('why') || !spot) return undefined
    return { inputs: [project, spot], ask: (api) => api.explainSpot(project, id, spot) }
  }),
  follower('stages', (project, { id }) => {
    const { spot } = useValidation.getState()
    if (!isUsing('stages') || !spot) return undefined
    return { inputs: [spot], ask: (api) => api.inspectTile(project, id, spot) }
  }),
  follower('path', (project, { id }) => {
    const { from, to } = useValidation.getState()
    if (!isUsing('path') || !from || !to) return undefined
    return { inputs: [project, from, to], ask: (api) => api.testPath(project, id, from, to) }
  }),
  follower('sight', (project) => {
    const { from, to } = useValidation.getState()
    const eyeYards = tuningOf(useDocuments.getState())?.fear.eyeHeightYards
    if (!isUsing('sight') || !from || !to || eyeYards === undefined) return undefined
    return { inputs: [project, from, to, eyeYards], ask: (api) => api.testSight(project, from, to, eyeYards) }
  }),
  follower('islands', (project, agent) => {
    if (useValidation.getState().colouring !== 'island') return undefined
    return {
      inputs: [project],
      ask: async (api) => ({ agent, numbers: await api.islands(project, agent.id) }),
    }
  }),
  follower('change', (project, agent) => {
    const { id, baselineId } = useResults.getState().baked!
    if (baselineId === undefined) return undefined
    return {
      inputs: [],
      async ask(api) {
        const change = await api.compareBakes(baselineId, id, agent.id, project.bake.cellSizeYards)
        return change && change.gained.squareYards + change.lost.squareYards > 0 ? change : undefined
      },
    }
  }),
]

export const followWithAnswers = (): void => FOLLOWERS.forEach((follow) => follow())

/** Asks one question at a time, and then only the latest. While the navmesh is out of date, it waits. */
function follower<Name extends keyof Answers>(name: Name, pose: Pose<Answers[Name]>): () => void {
  let asked: unknown[] | undefined
  let isBusy = false

  const show = (answer: Answers[Name] | undefined, failure?: string): void =>
    useValidation.setState(({ failures }) => ({ [name]: answer, failures: { ...failures, [name]: failure } }))

  async function answer({ ask }: Question<Answers[Name]>): Promise<void> {
    isBusy = true
    try {
      const given = await engine().call(ask)
      if (asked) show(given)
    } catch (error) {
      if (asked) show(undefined, messageOf(error))
    }
    isBusy = false
    follow()
  }

  function follow(): void {
    const [project, agent] = [freshProject(), viewedAgent()]
    if (agent && !project) return
    const question = project && agent && pose(project, agent)
    const inputs = question && [agent, ...question.inputs]
    if (shallow(inputs, asked) || (question && isBusy)) return
    asked = inputs
    if (question) void answer(question)
    else show(undefined)
  }
  return follow
}
