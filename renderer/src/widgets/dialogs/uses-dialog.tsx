import { counted } from '@drover/core/internal/problems'
import type { Use } from '@drover/core/internal/references'
import { ask } from '../../state/dialog.ts'
import { Dialog } from './dialog.tsx'

const MOST_SHOWN_OF_A_FILE = 100

export function askToDelete(what: string, uses: readonly Use[]): Promise<true | undefined> {
  const byFile = [...Map.groupBy(uses, ({ file }) => file)]
  return ask((answer) => (
    <Dialog
      title={`Delete ${what}?`}
      description={`This affects ${counted(uses.length, 'use')} in ${counted(byFile.length, 'file')}. One Undo brings everything back.`}
      className="uses-dialog"
      confirm={{ label: 'Delete', run: () => answer(true) }}
      onCancel={() => answer()}
    >
      <div className="uses" role="group" aria-label="Uses" tabIndex={0}>
        {byFile.map(([file, inFile]) => (
          <section key={file}>
            <h3>{file}</h3>
            <ul>
              {inFile.slice(0, MOST_SHOWN_OF_A_FILE).map(({ title, fate, line }, index) => (
                <li key={index}>
                  <span className="spacer">
                    {title} <b>{fate}</b>.
                  </span>
                  {line !== undefined && <small>line {line}</small>}
                </li>
              ))}
              {inFile.length > MOST_SHOWN_OF_A_FILE && (
                <li>And {counted(inFile.length - MOST_SHOWN_OF_A_FILE, 'other')}.</li>
              )}
            </ul>
          </section>
        ))}
      </div>
    </Dialog>
  ))
}
