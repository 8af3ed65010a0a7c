import { REFERENCES, type ExportFormat, type ExportTarget } from '@drover/core/internal/project'
import type { ReactNode } from 'react'
import type { Lists } from '../../engine/exchange-api.ts'
import { Segmented } from '../../widgets/segmented.tsx'
import type { Draft } from './export-steps.ts'

const REFERENCE_CHOICES = [
  { value: '32', name: '32-bit', help: "Detour's usual build, and recast-navigation's." },
  {
    value: '64',
    name: '64-bit, servers',
    help: "TrinityCore's and AzerothCore's Detour: 12, 21 and 31 bits.",
  },
  { value: '64-stock', name: '64-bit, stock', help: 'Detour built with DT_POLYREF64: 16, 28 and 20 bits.' },
] as const

interface ListProps {
  readonly exporters: Lists['exporters']
  readonly targets: readonly ExportTarget[]
  readonly draft: Draft
  readonly onFormat: (format: ExportFormat) => void
  readonly onTarget: (target: ExportTarget) => void
}

export function FormatList({ exporters, targets, draft, onFormat, onTarget }: ListProps): ReactNode {
  return (
    <div className="export-formats">
      <fieldset>
        <legend>Format</legend>
        {exporters.map(({ format, title }) => (
          <label key={format}>
            <input
              type="radio"
              name="format"
              checked={format === draft.format}
              onChange={() => onFormat(format)}
            />
            {title}
          </label>
        ))}
      </fieldset>
      <fieldset>
        <legend>Export again</legend>
        {targets.map((target) => (
          <button
            key={target.out}
            type="button"
            className="ellipsis"
            title={target.out}
            aria-pressed={target.out === draft.destination?.out}
            onClick={() => onTarget(target)}
          >
            {target.out.split('/').at(-1)} <small>{target.format}</small>
          </button>
        ))}
        {targets.length === 0 && <small>A saved project remembers each file that you export to.</small>}
      </fieldset>
    </div>
  )
}

interface FieldProps {
  readonly exporter: Lists['exporters'][number]
  readonly draft: Draft
  readonly onChange: (draft: Draft) => void
  readonly onChoose: () => void
}

export function ExportFields({ exporter, draft, onChange, onChoose }: FieldProps): ReactNode {
  const path = draft.destination?.path
  const isFolder = exporter.mainFile !== undefined
  return (
    <div className="export-fields">
      <span className="dim">What it is</span>
      <p>{exporter.help}</p>
      <span className="dim">On a server</span>
      <p>{exporter.onServer}</p>
      {exporter.options.includes('references') && (
        <>
          <span className="dim">References</span>
          <Segmented
            label="References"
            value={String(draft.references ?? 32)}
            choices={REFERENCE_CHOICES}
            onChange={(bits) =>
              onChange({
                ...draft,
                references: REFERENCES.find((each) => each !== 32 && String(each) === bits),
              })
            }
          />
        </>
      )}
      {exporter.options.includes('mapId') && (
        <>
          <span className="dim">Map id</span>
          <input
            className="text-input"
            aria-label="Map id"
            inputMode="numeric"
            placeholder="such as 529"
            value={draft.mapId ?? ''}
            onChange={({ target: { value } }) => {
              if (/^\d{0,4}$/.test(value))
                onChange({ ...draft, mapId: value === '' ? undefined : Number(value) })
            }}
          />
        </>
      )}
      <span className="dim">{isFolder ? 'Folder' : 'File'}</span>
      <div className="export-file">
        <button type="button" className="button" onClick={onChoose}>
          {isFolder ? 'Choose folder…' : 'Choose file…'}
        </button>
        <span className={`ellipsis ${path ? 'export-path' : 'dim'}`} title={path}>
          <bdi>{path ?? 'Choose one that exists to see what would change in it.'}</bdi>
        </span>
      </div>
    </div>
  )
}
