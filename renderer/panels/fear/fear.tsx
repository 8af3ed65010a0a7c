import { fearConsequences } from '@drover/core/internal/fear'
import { TUNING_FILE } from '@drover/core/internal/project'
import { describeSettings } from '@drover/core/internal/settings'
import { fearSchema } from '@drover/core/internal/tuning'
import type { ReactNode } from 'react'
import { tuningOf, useDocuments } from '../../documents/index.ts'
import { DocumentForm } from '../../forms/document-form.tsx'
import { SettingsForm } from '../../forms/settings-form.tsx'
import { FEAR_COLOUR } from '../../view/source-colours.ts'
import { BandDiagram } from './band-diagram.tsx'
import './fear.css'

const FIELDS = describeSettings(fearSchema)

export default function Fear(): ReactNode {
  const fear = useDocuments((documents) => tuningOf(documents)?.fear)
  return (
    <>
      {fear && (
        <div className="fear-summary" style={{ '--fear': FEAR_COLOUR }}>
          <BandDiagram fear={fear} />
          <ul>
            {fearConsequences(fear).notes.map((note) => (
              <li key={note}>{note}</li>
            ))}
          </ul>
        </div>
      )}
      <DocumentForm file={TUNING_FILE}>
        <SettingsForm file={TUNING_FILE} path={['fear']} fields={FIELDS} />
      </DocumentForm>
    </>
  )
}
