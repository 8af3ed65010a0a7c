import { messageOf } from '@drover/core/internal/problems'
import { Component, type ReactNode } from 'react'
import { Empty } from '../widgets/callout.tsx'

/** A bug in one panel must not take the window, and the way to save, down with it. */
export class PanelBoundary extends Component<{ children: ReactNode }, { failure: string | undefined }> {
  override state: { failure: string | undefined } = { failure: undefined }

  static getDerivedStateFromError(error: unknown): { failure: string } {
    return { failure: messageOf(error) }
  }

  override render(): ReactNode {
    const { failure } = this.state
    if (failure === undefined) return this.props.children
    const again = (
      <button className="button" onClick={() => this.setState({ failure: undefined })}>
        Try again
      </button>
    )
    return <Empty action={again}>This panel has failed, and your work is safe. The cause: {failure}</Empty>
  }
}
