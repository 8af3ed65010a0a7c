// The page's end of the live link: it turns the link on and off, sends the tuning, and takes the news.
import type { Problem } from '@drover/core/internal/problems'
import { TUNING_FILE } from '@drover/core/internal/project'
import type { Tuning } from '@drover/core/internal/runtime/tuning'
import { documents, tuningOf } from '../../state/documents/index.ts'
import { host, type LinkWish } from '../../state/host/index.ts'
import { problemsOf } from '../../state/problems-of.ts'
import { session } from '../../state/session.ts'
import { watch } from '../../state/store.ts'
import { showRecords } from './game-feed.ts'
import { live } from './store.ts'

/** The latest change that was asked for, and the server whose news is taken. Work for an earlier one ends. */
const current: { wish?: object; server?: object } = {}

export async function setLink(wish: LinkWish): Promise<void> {
  const { project } = session
  const own = (current.wish = {})
  let code: string | undefined
  let failure: Problem | undefined
  try {
    code = await host.setLiveLink(project && (project.folder?.path ?? project.name), wish)
  } catch (error) {
    failure = problemsOf(error)[0]
  }
  if (own !== current.wish || (wish === 'on' && code !== undefined && code === live.code)) return
  live.set({ code, link: undefined, failure })
  current.server = {}
  if (code === undefined) return
  void sendTuning()
  void takeNews(current.server)
}

/** The next news is asked for once the last is on show, so a studio that is slow is sent less. */
async function takeNews(server: object): Promise<void> {
  const isCurrent = (): boolean => server === current.server && live.code !== undefined
  while (isCurrent()) {
    const news = await host.nextLiveNews()
    if (!news || !isCurrent()) return
    const { batches, ...link } = news
    live.set({ link })
    if (batches.length === 0) continue
    await showRecords(batches)
    // A worker that has started afresh lacks the run's opening, which a game sends when it pairs again.
    if (live.seen && live.seen.run === undefined && isCurrent()) await setLink('as-left')
  }
}

let lastSent: Tuning | undefined

async function sendTuning(): Promise<void> {
  if (!live.code) return
  // The typed value is that of the last text that parsed, which a game that pairs now should still get.
  const tuning = (lastSent = tuningOf(documents))
  let [heldBack] = documents.parsed[TUNING_FILE]?.problems ?? []
  try {
    if (tuning) await host.sendLiveTuning(tuning)
  } catch (error) {
    heldBack ??= problemsOf(error)[0]
  }
  if (tuning === lastSent) live.set({ heldBack })
}

export function followLiveLink(): void {
  // A page that crashed may have left the link on.
  void setLink('as-left')
  watch(
    () => session.project,
    (now, before) => {
      // Only a folder tells one project from another of its name, so only its link comes back unasked.
      if (now?.id !== before?.id) void setLink(now?.folder ? 'as-left' : 'off')
      else if (live.code && now?.folder?.path !== before?.folder?.path) void setLink('on')
    },
  )
  watch(
    () => documents.parsed[TUNING_FILE],
    () => void sendTuning(),
  )
}
