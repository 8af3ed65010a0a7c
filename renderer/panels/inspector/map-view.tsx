import { figure } from '@drover/core/internal/problems'
import { mapSchema, PROJECT_FILE, worldSchema } from '@drover/core/internal/project'
import { describeSettings } from '@drover/core/internal/settings'
import { subtract } from '@drover/core/internal/space'
import type { ReactNode } from 'react'
import { projectOf, useDocuments } from '../../documents/index.ts'
import { useResults } from '../../engine/results.ts'
import { DocumentForm, Facts, Section } from '../../forms/document-form.tsx'
import { SettingsForm } from '../../forms/settings-form.tsx'
import { Gone, TitleBar } from './title-bar.tsx'

const MAP_FIELDS = describeSettings(mapSchema)
const WORLD_FIELDS = describeSettings(worldSchema)

export function MapView({ id }: { id: string }): ReactNode {
  const maps = useDocuments((documents) => projectOf(documents)?.maps) ?? []
  const geometry = useResults((results) => results.geometry)
  const index = maps.findIndex(({ file }) => file === id)
  if (index < 0) return <Gone id={id} />

  const size = geometry && subtract(geometry.bounds.max, geometry.bounds.min).map((yards) => figure(yards, 1))
  return (
    <>
      <TitleBar title={id} file={PROJECT_FILE} path={['maps', index]} />
      <DocumentForm file={PROJECT_FILE}>
        <Facts
          facts={{
            Triangles: geometry && figure(geometry.indices.length / 3),
            Size: size && `${size[0]!} × ${size[2]!} yd, ${size[1]!} yd high`,
          }}
        />
        <SettingsForm file={PROJECT_FILE} path={['maps', index]} fields={MAP_FIELDS} />
        <Section title="World">
          <SettingsForm file={PROJECT_FILE} path={['world']} fields={WORLD_FIELDS} />
        </Section>
      </DocumentForm>
    </>
  )
}
