import { bakeSettingsSchema, PROJECT_FILE } from '@drover/core/internal/project'
import { describeSettings } from '@drover/core/internal/settings'
import type { ReactNode } from 'react'
import { bake } from '../../commands/run-commands.ts'
import { CommandButton } from '../../controls/command-button.tsx'
import { setAutoBake } from '../../engine/derive.ts'
import { useIsBakeAwaited, useNeedsBake, useResults } from '../../engine/results.ts'
import { DocumentForm, Section } from '../../forms/document-form.tsx'
import { SettingsForm } from '../../forms/settings-form.tsx'
import { BakeFigures } from './figures.tsx'
import { Agents, Areas } from './lists.tsx'
import './bake.css'

const BAKE_FIELDS = describeSettings(bakeSettingsSchema)

export default function Bake(): ReactNode {
  return (
    <>
      <BakeBar />
      <DocumentForm file={PROJECT_FILE}>
        <BakeFigures />
        <Agents />
        <Areas />
        <Section title="Voxels and polygons">
          <SettingsForm file={PROJECT_FILE} path={['bake']} fields={BAKE_FIELDS} />
        </Section>
      </DocumentForm>
    </>
  )
}

function BakeBar(): ReactNode {
  const isBaked = useResults((results) => results.baked !== undefined)
  const isAutoBake = useResults((results) => results.isAutoBake)
  const needsBake = useNeedsBake()
  const isBakeAwaited = useIsBakeAwaited()
  return (
    <div className="panel-bar">
      <h2>Navmesh</h2>
      <span className={`spacer ${isBakeAwaited ? 'severity-warning' : 'dim'}`}>
        {!isBaked ? 'not baked' : needsBake ? 'out of date' : 'up to date'}
      </span>
      <label
        className="auto-bake"
        title="Bakes after every edit, unless that would take more than a few seconds."
      >
        <input type="checkbox" checked={isAutoBake} onChange={(event) => setAutoBake(event.target.checked)} />
        Auto-bake
      </label>
      <CommandButton command={bake} text="Bake" primary={isBakeAwaited} />
    </div>
  )
}
