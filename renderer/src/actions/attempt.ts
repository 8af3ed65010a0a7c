import { problemsOf } from '../state/problems-of.ts'
import { showFailure } from '../widgets/dialogs/prompts.tsx'

/** Runs something that the user asked for, and tells them why if it fails. */
export async function attempt<Value>(
  failureTitle: string,
  consequence: string,
  action: () => Promise<Value>,
): Promise<Value | undefined> {
  try {
    return await action()
  } catch (error) {
    await showFailure(failureTitle, consequence, problemsOf(error))
    return undefined
  }
}
