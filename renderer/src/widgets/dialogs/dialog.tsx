import { Dialog as Radix } from 'radix-ui'
import type { ReactNode } from 'react'
import { stepThroughRows } from '../row-keys.ts'
import './dialog.css'

interface Props {
  readonly title: string
  readonly description: string
  readonly className?: string
  readonly children?: ReactNode
  /** What the main button and Enter do. */
  readonly confirm: { readonly label: string; readonly disabled?: boolean; readonly run: () => void }
  readonly onCancel: () => void
  /** Replaces the Cancel button. */
  readonly otherButtons?: ReactNode
}

export function Dialog(props: Props): ReactNode {
  const { title, description, className = '', children, confirm, onCancel, otherButtons } = props
  return (
    <Radix.Root open onOpenChange={() => onCancel()}>
      <Radix.Portal>
        <Radix.Overlay className="dialog-overlay" />
        <Radix.Content
          className={`dialog ${className}`}
          onPointerDownOutside={(event) => event.preventDefault()}
          asChild
        >
          <form
            onKeyDown={stepThroughRows}
            onSubmit={(event) => {
              event.preventDefault()
              confirm.run()
            }}
          >
            <Radix.Title>{title}</Radix.Title>
            <Radix.Description>{description}</Radix.Description>
            {children}
            <footer>
              <button type="submit" className="button primary" disabled={confirm.disabled}>
                {confirm.label}
              </button>
              {otherButtons === undefined ? (
                <Radix.Close className="button">Cancel</Radix.Close>
              ) : (
                otherButtons
              )}
            </footer>
          </form>
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  )
}
