import type { Problem } from '@drover/core/internal/problems'
import { ask } from '../../state/dialog.ts'
import { ProblemCallout } from '../callout.tsx'
import { Dialog } from './dialog.tsx'

export function askToSave(projectName: string): Promise<'save' | 'discard' | undefined> {
  return ask((answer) => (
    <Dialog
      title={`Save the changes to ${projectName}?`}
      description="They will be lost if you do not."
      confirm={{ label: 'Save', run: () => answer('save') }}
      onCancel={answer}
      otherButtons={
        <>
          <button type="button" className="button" onClick={() => answer()}>
            Cancel
          </button>
          <button type="button" className="button aside" onClick={() => answer('discard')}>
            Don’t save
          </button>
        </>
      }
    />
  ))
}

export function askToSaveWithout(problems: readonly Problem[]): Promise<true | undefined> {
  return ask((answer) => (
    <Dialog
      title="Save a copy that may not be whole?"
      description="Not all of the level’s files could be read. What could be read is copied, with all your edits."
      confirm={{ label: 'Save anyway', run: () => answer(true) }}
      onCancel={() => answer()}
    >
      {problems.map((problem, index) => (
        <ProblemCallout key={index} problem={problem} />
      ))}
    </Dialog>
  ))
}

export async function showFailure(
  title: string,
  description: string,
  problems: readonly Problem[] = [],
): Promise<void> {
  await ask((answer) => (
    <Dialog
      title={title}
      description={description}
      confirm={{ label: 'OK', run: answer }}
      onCancel={answer}
      otherButtons={null}
    >
      {problems.map((problem, index) => (
        <ProblemCallout key={index} problem={problem} />
      ))}
    </Dialog>
  ))
}
