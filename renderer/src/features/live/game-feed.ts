// A running game, as a recording that grows.
import type { Recording } from '@drover/core/internal/analysis/trace'
import type { RecordBatch } from '@drover/core/internal/runtime/live'
import { defaultTuning } from '@drover/core/internal/runtime/tuning'
import { add, vertexAt, type Vec3 } from '@drover/core/internal/space'
import { attempt } from '../../actions/attempt.ts'
import { documents, tuningOf } from '../../state/documents/index.ts'
import { engine } from '../../state/engine.ts'
import { host } from '../../state/host/index.ts'
import { notify } from '../../state/notices.ts'
import { onShow, watchFeed } from '../../state/playback/on-show.ts'
import { endOf, play, playback, seek } from '../../state/playback/playback.ts'
import { addRecording, recordings, type OpenRecording } from '../../state/playback/recordings.ts'
import { problemsOf } from '../../state/problems-of.ts'
import { isBuilding, projectToRun } from '../../state/results/navmesh.ts'
import { projectId, session } from '../../state/session.ts'
import { bringIntoView, showPanel } from '../../state/view.ts'
import { live } from './store.ts'

/** Footage is replaced whole, so this often is enough. Playback runs a little behind, and glides between. */
const SHOW_EVERY_MS = 100
const MOST_BEHIND_MS = 300
/** A playhead further back than this was put there by the user. */
const FOLLOWING_MS = 1000
const MARGIN_YARDS = 10

const gameFeed: OpenRecording = {
  kind: 'Live',
  name: 'your game',
  get note() {
    if (!this.isGrowing) return 'The game has left. This is the last that was seen of it.'
    return behindMs() > FOLLOWING_MS ? 'This is the past. Run > Watch the game catches up.' : undefined
  },
  get isGrowing() {
    return live.link?.isConnected === true
  },
  get footage() {
    return live.seen?.footage
  },
  get verdict() {
    return live.seen?.verdict
  },
  get problems() {
    return live.seen?.verdict?.problems
  },
  contents: () => engine().call((api) => api.keptOfGame()),
}

export async function showRecords(batches: readonly RecordBatch[]): Promise<void> {
  const [id, paused] = [projectId(), new Promise((resolve) => setTimeout(resolve, SHOW_EVERY_MS))]
  try {
    const tuning = tuningOf(documents) ?? defaultTuning
    // To ask for the last navmesh during a bake would bake it again.
    const project = isBuilding() ? undefined : projectToRun()
    const seen = await engine().call((api) => api.hearGame(batches, project, tuning))
    if (id !== projectId()) return
    const { seen: before } = live
    const [isShown, isAtEnd] = [onShow.feed === gameFeed, behindMs() < FOLLOWING_MS]
    const isBack = batches.some(({ opensRun }) => opensRun !== undefined)
    live.set({ seen: { ...seen, footage: seen.footage ?? before?.footage }, trouble: undefined })
    if (!seen.footage) return
    if (!before?.footage || (isShown && (seen.run !== before.run || (isBack && isAtEnd)))) watchGame()
    else if (isShown && isAtEnd && playback.isPlaying && behindMs() > MOST_BEHIND_MS)
      seek(endOf(seen.footage) - MOST_BEHIND_MS)
  } catch (error) {
    if (id === projectId()) live.set({ trouble: problemsOf(error)[0] })
  } finally {
    await paused
  }
}

const behindMs = (): number => (gameFeed.footage ? endOf(gameFeed.footage) - playback.timeMs : 0)

const groundRoundActors = (footage: Recording): Vec3[] =>
  footage.actors.flatMap(({ positions, presentFrames }) =>
    [-MARGIN_YARDS, MARGIN_YARDS].map((yards) =>
      add(vertexAt(positions, presentFrames - 1), [yards, 0, yards]),
    ),
  )

/** Shows the game as it is now. */
export function watchGame(): void {
  if (!recordings.all.includes(gameFeed)) addRecording(gameFeed)
  if (onShow.feed !== gameFeed) {
    showPanel('recordings')
    bringIntoView(groundRoundActors(gameFeed.footage!))
  }
  watchFeed(gameFeed)
  playback.set({ speed: 1 })
  seek(Infinity)
  play()
}

export async function saveGame(): Promise<void> {
  await attempt('The recording was not saved', 'It is still here, to be saved elsewhere.', async () => {
    // Taken first, since the game goes on while the user chooses a place.
    const bytes = new Uint8Array(await (await gameFeed.contents!()).arrayBuffer())
    const file = await host.chooseExport(
      'Save the recording',
      'live.jsonl',
      session.project?.folder?.path,
      undefined,
    )
    if (file) notify(`Saved the recording to ${await host.writeExport(file.path, { [file.name]: bytes })}.`)
  })
}
