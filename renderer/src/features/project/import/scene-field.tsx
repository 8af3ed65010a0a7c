import type { MapPreview } from '@drover/core/internal/pipeline'
import { formatProblem } from '@drover/core/internal/problems'
import { useState, type ReactNode } from 'react'
import { Callout } from '../../../widgets/callout.tsx'
import { Select } from '../../../widgets/select.tsx'
import { readScene } from './read-source.ts'

interface SceneState {
  /** The last scene that was read. */
  readonly preview: MapPreview
  readonly wanted: string | undefined
  readonly isRead: boolean
  readonly fault: string | undefined
  readonly choose: (name: string) => void
}

/** Reads the map again whenever another of its scenes is chosen. */
export function useScene(first: MapPreview): SceneState {
  const [preview, setPreview] = useState(first)
  const [wanted, setWanted] = useState(first.mesh.scenes?.chosen)
  const [fault, setFault] = useState<string>()
  async function read(name: string): Promise<void> {
    setWanted(name)
    setFault(undefined)
    const outcome = await readScene(first, name)
    if (outcome.status === 'done') setPreview(outcome.value)
    if (outcome.status === 'failed') setFault(outcome.problems.map(formatProblem).join(' '))
  }
  return {
    preview,
    wanted,
    isRead: wanted === preview.mesh.scenes?.chosen,
    fault,
    choose: (name) => void read(name),
  }
}

export function SceneField({ scene: { preview, wanted, fault, choose } }: { scene: SceneState }): ReactNode {
  const names = preview.mesh.scenes?.names ?? []
  if (wanted === undefined || names.length < 2) return null
  return (
    <>
      <div className="dialog-row">
        Scene
        <Select label="Scene" value={wanted} choices={names} onChange={choose} />
        <small>
          One scene is imported. The file also has {names.filter((name) => name !== wanted).join(', ')}.
        </small>
      </div>
      {fault && <Callout severity="error">{fault}</Callout>}
    </>
  )
}
