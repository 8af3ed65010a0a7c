import { faultInFileName, TUNING_FILE, VARIANT_FOLDER } from '@drover/core/internal/project'
import { useState, type ReactNode } from 'react'
import { askToRename } from '../../../actions/named.ts'
import { ask } from '../../../state/dialog.ts'
import { documents, variantFile } from '../../../state/documents/index.ts'
import { useStudio } from '../../../state/hooks.ts'
import { showPanel } from '../../../state/view.ts'
import { Dialog } from '../../../widgets/dialogs/dialog.tsx'
import { variantId } from '../baselines.ts'
import { comparing, comparisonChoices } from '../comparison.ts'
import { DiffView } from '../diff/diff-view.tsx'
import { deleteVariant, keepAsVariant, switchToVariant, variantNamesOf } from './variants.ts'
import './variants.css'

export const showVariants = (): Promise<unknown> => ask((answer) => <VariantsDialog close={() => answer()} />)

async function rename(old: string): Promise<void> {
  const name = await askToRename(
    { kind: 'variant', name: old },
    'Its file takes the new name at the next save.',
  )
  if (name !== undefined && comparisonChoices.against === variantId(old))
    comparisonChoices.set({ against: variantId(name) })
  await showVariants()
}

function VariantsDialog({ close }: { close: () => void }): ReactNode {
  const files = useStudio(() => documents.files)
  const names = variantNamesOf(documents)
  const [clicked, setClicked] = useState<string>()
  const chosen = names.find((name) => name === clicked) ?? names[0]
  const tuningText = files[TUNING_FILE] as string
  const textOf = (name: string): string => files[variantFile(name)] as string
  const isInUse = (name: string): boolean => textOf(name) === tuningText

  function compare(name: string): void {
    close()
    comparisonChoices.set({ against: variantId(name) })
    showPanel('compare')
    void comparing.start()
  }
  function switchTo(name: string): void {
    close()
    switchToVariant(name)
  }

  return (
    <Dialog
      title="Variants of the tuning"
      description={`Named copies of ${TUNING_FILE}, to compare against or return to. They are saved with the project, in ${VARIANT_FOLDER}/.`}
      confirm={{ label: 'Close', run: close }}
      onCancel={close}
      otherButtons={
        chosen !== undefined && (
          <>
            <Action label="Compare against it" run={() => compare(chosen)} />
            <Action label="Switch to it" disabled={isInUse(chosen)} run={() => switchTo(chosen)} />
            <span className="spacer" />
            <Action label="Rename it…" run={() => void rename(chosen)} />
            <Action label="Delete it" run={() => deleteVariant(chosen)} />
            <Action
              label="Overwrite it with the tuning"
              disabled={isInUse(chosen)}
              run={() => keepAsVariant(chosen)}
            />
          </>
        )
      }
    >
      <NewVariant taken={names} onKept={setClicked} />
      {chosen !== undefined && (
        <div className="variants">
          <div className="variant-list" role="group" aria-label="Variants">
            {names.map((name) => (
              <button
                key={name}
                type="button"
                className="row"
                aria-current={name === chosen}
                onClick={() => setClicked(name)}
              >
                <span className="spacer ellipsis">{name}</span>
                {isInUse(name) && <small>in use</small>}
              </button>
            ))}
          </div>
          <DiffView
            before={{ title: variantFile(chosen), text: textOf(chosen) }}
            after={{ title: TUNING_FILE, text: tuningText }}
          />
        </div>
      )}
    </Dialog>
  )
}

const Action = ({
  label,
  disabled,
  run,
}: {
  label: string
  disabled?: boolean
  run: () => void
}): ReactNode => (
  <button type="button" className="button" disabled={disabled} onClick={run}>
    {label}
  </button>
)

function NewVariant({
  taken,
  onKept,
}: {
  taken: readonly string[]
  onKept: (name: string) => void
}): ReactNode {
  const [typed, setTyped] = useState('')
  const name = typed.trim()
  const fault = faultInFileName(name, 'variant', taken)

  function keep(): void {
    if (fault) return
    keepAsVariant(name)
    onKept(name)
    setTyped('')
  }

  return (
    <div className="new-variant">
      <input
        className="text-input"
        aria-label="Name of the new variant"
        placeholder="A name, such as before-kiting"
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return
          // Enter would otherwise close the dialog.
          event.preventDefault()
          keep()
        }}
      />
      <Action label="Keep the tuning as a variant" disabled={fault !== undefined} run={keep} />
      {name && fault && <small className="severity-error">{fault}</small>}
    </div>
  )
}
