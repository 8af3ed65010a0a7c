import { freeId } from '@drover/core/internal/editing'
import { addPlayer, keepTake } from '@drover/core/internal/simulation/scenario'
import { proxy } from 'comlink'
import { commitScenario } from '../../../actions/scenario-edits.ts'
import type { LiveFrame } from '../../../engine/pacer.ts'
import type { FinishedPlay } from '../../../engine/play-api.ts'
import { ask } from '../../../state/dialog.ts'
import { documents, scenarioFile, scenarioNamesOf, tuningOf } from '../../../state/documents/index.ts'
import { engine } from '../../../state/engine.ts'
import { notify } from '../../../state/notices.ts'
import { livePlay } from '../../../state/playback/play.ts'
import { pause, seek } from '../../../state/playback/playback.ts'
import { problemsOf } from '../../../state/problems-of.ts'
import { projectToRun } from '../../../state/results/navmesh.ts'
import { PLAY_TOOL } from '../../../state/scenario-editor.ts'
import { session } from '../../../state/session.ts'
import { currentScenario, isUsing, view } from '../../../state/view.ts'
import { Dialog } from '../../../widgets/dialogs/dialog.tsx'
import { showFailure } from '../../../widgets/dialogs/prompts.tsx'

/** A player may carry on past the end of a short scenario. A recording's memory is set aside in advance. */
const LONGEST_PLAY_MS = 180_000

let isUnderWay = false

/** Play lasts for as long as it is the viewport's tool, so Escape ends it as it does any other. */
export async function startPlay(): Promise<void> {
  if (isUnderWay || !(await hasPlayer())) return
  const [scenarioName, projectId] = [view.scenarioName!, session.project?.id]
  isUnderWay = true
  pause()
  livePlay.set({ take: undefined })
  view.set({ tool: PLAY_TOOL })
  const stopWatching = stopOnChange(scenarioName)
  try {
    livePlay.set({ take: { ...(await playInEngine()), scenarioName, projectId } })
  } catch (error) {
    // Closing the project stops the engine, which is no failure.
    if (session.project?.id === projectId)
      void showFailure('Play stopped', 'Nothing was recorded.', problemsOf(error))
  }
  stopWatching()
  isUnderWay = false
  if (isUsing(PLAY_TOOL)) view.set({ tool: 'select' })
  livePlay.set({ frame: undefined, shown: undefined })
}

function playInEngine(): Promise<FinishedPlay> {
  const scenario = currentScenario()!
  const project = projectToRun()!
  const longer = { ...scenario, durationMs: Math.max(scenario.durationMs, LONGEST_PLAY_MS) }
  const onFrame = (frame: LiveFrame): void => {
    if (isUsing(PLAY_TOOL)) livePlay.set({ frame: { ...frame, arrivedMs: performance.now() } })
  }
  return engine().call((api) => api.play(project, tuningOf(documents)!, longer, proxy(onFrame)))
}

/** An edit ends it too, since what is on show would no longer be the project. */
function stopOnChange(scenarioName: string): () => void {
  const { files } = documents
  const connection = engine()
  const look = (): void => {
    const isSame = view.scenarioName === scenarioName && documents.files === files
    if (!isSame || !isUsing(PLAY_TOOL)) connection.call((api) => api.stopPlay()).catch(() => undefined)
  }
  const stops = [view.watch(look), documents.watch(look)]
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
  const take = livePlay.take!
  const taken = new Set(scenarioNamesOf(documents))
  const scenarioName = asCopy ? freeId(`${take.scenarioName}-played`, taken) : take.scenarioName
  if (!commitScenario((text, scenario) => keepTake(text, scenario, take), scenarioFile(scenarioName))) return
  livePlay.set({ take: undefined })
  view.set({ scenarioName })
  seek(0)
  notify(`Kept your keys in ${scenarioFile(scenarioName)}.`)
}
