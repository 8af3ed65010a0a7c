import { counted } from '@drover/core/internal/problems'
import { decodeText } from '@drover/core/internal/text'
import { lazy, Suspense, type ReactNode } from 'react'
import type { Rendered } from '../../engine/exchange-api.ts'
import { Empty } from '../../widgets/callout.tsx'

const TextPreview = lazy(() => import('../../widgets/monaco/text-preview.tsx'))

/** Comparing more than this would stall the window. */
const MOST_CHARACTERS = 2_000_000

const MOST_NAMED = 4

const STATES = {
  missing: 'Preview',
  stale: 'Changes to the file that is there',
  current: 'The file that is there is up to date',
}

export function ExportPreview({
  rendered,
  existing,
}: {
  rendered: Rendered
  existing: Uint8Array | undefined
}): ReactNode {
  const [[name, contents], ...others] = Object.entries(rendered.files) as [
    [string, string | Uint8Array],
    ...[string, unknown][],
  ]
  const isBinary = typeof contents !== 'string' && contents.includes(0)
  const before = existing && rendered.freshness === 'stale' ? decodeText(existing) : undefined
  const blank = <div className="export-preview" />
  return (
    <>
      <div className="export-state">
        <b>{STATES[rendered.freshness]}</b>
        {others.length > 0 && (
          <span className="dim ellipsis">
            Written beside {name}:{' '}
            {others.length > MOST_NAMED
              ? counted(others.length, 'file')
              : others.map(([other]) => other).join(', ')}
          </span>
        )}
      </div>
      {isBinary || Math.max(contents.length, before?.length ?? 0) > MOST_CHARACTERS ? (
        <div className="export-preview">
          <Empty>
            {name} is {isBinary ? 'not text' : 'too long to show'}: {counted(contents.length, 'byte')}
            {existing && `, in place of ${counted(existing.length, 'byte')}`}.
          </Empty>
        </div>
      ) : (
        <Suspense fallback={blank}>
          <TextPreview
            className="export-preview"
            before={before}
            after={typeof contents === 'string' ? contents.replace(/^\uFEFF/, '') : decodeText(contents)}
            language={/\.(json|gltf)$/i.test(name) ? 'json' : 'plaintext'}
          />
        </Suspense>
      )}
    </>
  )
}
