import { parse } from 'jsonc-parser'
import type { Problem } from '../problems/index.ts'
import { TUNING_FILE } from '../project/index.ts'
import { SERVERS, type ServerName } from '../runtime/navigation/index.ts'
import { tuningFormat } from '../runtime/tuning/index.ts'
import { editDocument, parseDocument } from '../settings/index.ts'

/** A server's tiles bring that server's fear, unless the tuning names a profile of its own. */
export function withServerFear(
  tuningText: string,
  server: ServerName | undefined,
): { text: string; notes: Problem[] } {
  const named = (parse(tuningText) as { fear?: { profile?: unknown } } | undefined)?.fear?.profile
  if (!server || named === server) return { text: tuningText, notes: [] }
  const whose = `These are ${SERVERS[server].title}'s tiles`
  const note = { code: 'fear-profile', file: TUNING_FILE }
  // A tuning with a fault in it is left for its owner to mend.
  if (named !== undefined || !parseDocument(tuningText, TUNING_FILE, tuningFormat).ok) {
    const message = `${whose}, and fear.profile is ${JSON.stringify(named ?? 'reference')}.`
    const remedy = `Set it to "${server}" for fear to run as it does there.`
    return { text: tuningText, notes: [{ ...note, severity: 'warning', message, remedy }] }
  }
  const message = `${whose}, so paths are found as it finds them, and fear.profile is set to "${server}".`
  return {
    text: editDocument(tuningText, ['fear', 'profile'], server),
    notes: [
      {
        ...note,
        severity: 'note',
        message,
        remedy: 'For a fork with other rules, change server in drover.json.',
      },
    ],
  }
}
