import { freeId } from '@drover/core/internal/editing'
import { scenarioPath } from '@drover/core/internal/project'
import { addPlayer, keepTake } from '@drover/core/internal/simulation/scenario'
import { proxy } from 'comlink'
import { ask } from '../../dialogs/dialog-store.ts'
import { Dialog } from '../../dialogs/dialog.tsx'
import { showFailure } from '../../dialogs/prompts.tsx'
import { projectOf, scenarioNamesOf, tuningOf, useDocuments } from '../../documents/index.ts'
import { engine } from '../../engine/engine.ts'
import { projectToRun, useResults } from '../../engine/results.ts'
import { pause, seek } from '../../playback/playback.ts'
import { problemsOf } from '../../problems/problems-of.ts'
import { useSession } from '../../project/session.ts'
import { notify } from '../../view/notices.ts'
import { isUsing, useView } from '../../view/view-store.ts'
import { commitScenario, currentScenario } from '../edits.ts'
import { PLAY_TOOL } from '../store.ts'
import type { FinishedPlay } from '../worker-api.ts'
import type { LiveFrame } from './pacer.ts'
import { usePlay } from './store.ts'

/** A player may carry on past the end of a short scenario. A recording's memory is set aside in advance. */
const LONGEST_PLAY_MS = 180_000

let isUnderWay = false

/** Play lasts for as long as it is the viewport's tool, so Escape ends it as it does any other. */
export async function startPlay(): Promise<void> {
  if (isUnderWay || !(await hasPlayer())) return
  const [scenarioName, projectId] = [useView.getState().scenarioName!, useSession.getState().project?.id]
  isUnderWay = true
  pause()
  usePlay.setState({ take: undefined })
  useView.setState({ tool: PLAY_TOOL })
  const stopWatching = stopOnChange(scenarioName)
  try {
    usePlay.setState({ take: { ...(await playInEngine()), scenarioName, projectId } })
  } catch (error) {
    // Closing the project stops the engine, which is no failure.
    if (useSession.getState().project?.id === projectId)
      void showFailure('Play stopped', 'Nothing was recorded.', problemsOf(error))
  }
  stopWatching()
  isUnderWay = false
  if (isUsing(PLAY_TOOL)) useView.setState({ tool: 'select' })
  usePlay.setState({ frame: undefined, shown: undefined })
}

function playInEngine(): Promise<FinishedPlay> {
  const [documents, results, scenario] = [useDocuments.getState(), useResults.getState(), currentScenario()!]
  const project = projectToRun(results, projectOf(documents))!
  const longer = { ...scenario, durationMs: Math.max(scenario.durationMs, LONGEST_PLAY_MS) }
  const onFrame = (frame: LiveFrame): void => {
    if (isUsing(PLAY_TOOL)) usePlay.setState({ frame: { ...frame, arrivedMs: performance.now() } })
  }
  return engine().call((api) => api.play(project, tuningOf(documents)!, longer, proxy(onFrame)))
}

/** An edit ends it too, since what is on show would no longer be the project. */
function stopOnChange(scenarioName: string): () => void {
  const [connection, { files }] = [engine(), useDocuments.getState()]
  const look = (): void => {
    const isSame = useView.getState().scenarioName === scenarioName && useDocuments.getState().files === files
    if (!isSame || !isUsing(PLAY_TOOL)) connection.call((api) => api.stopPlay()).catch(() => undefined)
  }
  const stops = [useView.subscribe(look), useDocuments.subscribe(look)]
  return () => stops.forEach((stop) => stop())
}

async function hasPlayer(): Promise<boolean> {
  if (currentScenario()!.actors.some(({ kind }) => kind === 'player')) return true
  const isWanted = await ask<true>((answer) => (
    <Dialog
      title="This scenario has no player"
      description="One can be added among the bots. Those that follow nobody will follow it."
      confirm={{ label: 'Add a player', run: () => answer(true) }}
      onCancel={() => answer()}
    />
  ))
  return isWanted === true && commitScenario(addPlayer)
}

/** Writes the last play into its scenario, or into a copy of it, as one step to undo. */
export function keepPlay(asCopy: boolean): void {
  const take = usePlay.getState().take!
  const taken = new Set(scenarioNamesOf(useDocuments.getState()))
  const scenarioName = asCopy ? freeId(`${take.scenarioName}-played`, taken) : take.scenarioName
  if (!commitScenario((text, scenario) => keepTake(text, scenario, take), scenarioPath(scenarioName))) return
  usePlay.setState({ take: undefined })
  useView.setState({ scenarioName })
  seek(0)
  notify(`Kept your keys in ${scenarioPath(scenarioName)}.`)
}
