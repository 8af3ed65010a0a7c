import { bakeSettingsSchema, PROJECT_FILE, serverSettingsSchema } from '@drover/core/internal/project'
import { SERVERS } from '@drover/core/internal/runtime/navigation'
import { describeSettings } from '@drover/core/internal/settings'
import type { ReactNode } from 'react'
import { documents, projectOf } from '../../state/documents/index.ts'
import { useStore, useStudio } from '../../state/hooks.ts'
import { baking, isBakeAwaited, needsBake, setAutoBake } from '../../state/results/navmesh.ts'
import { results } from '../../state/results/results.ts'
import { CommandButton } from '../../widgets/command-button.tsx'
import { DocumentForm, Section } from '../../widgets/forms/document-form.tsx'
import { SettingsForm } from '../../widgets/forms/settings-form.tsx'
import { bake } from './commands.ts'
import { BakeFigures } from './figures.tsx'
import { Agents, Areas } from './lists.tsx'
import './bake.css'

const BAKE_FIELDS = describeSettings(bakeSettingsSchema)
const SERVER_FIELDS = describeSettings(serverSettingsSchema)

export default function Bake(): ReactNode {
  return (
    <>
      <BakeBar />
      <DocumentForm file={PROJECT_FILE}>
        <BakeFigures />
        <Server />
        <Agents />
        <Areas />
        <Section title="Voxels and polygons">
          <SettingsForm file={PROJECT_FILE} path={['bake']} fields={BAKE_FIELDS} />
        </Section>
      </DocumentForm>
    </>
  )
}

function Server(): ReactNode {
  const isOpened = useStore(documents, (documents) => projectOf(documents)?.navmesh !== undefined)
  const name = useStudio(() => results.baked?.agents[0]?.server?.name)
  if (!isOpened) return null
  return (
    <Section
      title="Server"
      help={`Paths are found as ${name ? SERVERS[name].title : 'plain Detour'} finds them.`}
    >
      <SettingsForm file={PROJECT_FILE} path={['server']} fields={SERVER_FIELDS} />
    </Section>
  )
}

function BakeBar(): ReactNode {
  const isBaked = useStore(results, (results) => results.baked !== undefined)
  const isAutoBake = useStudio(() => baking.isAutoBake)
  const isBehind = useStudio(needsBake)
  const isAwaited = useStudio(isBakeAwaited)
  return (
    <div className="panel-bar">
      <h2>Navmesh</h2>
      <span className={`spacer ${isAwaited ? 'severity-warning' : 'dim'}`}>
        {!isBaked ? 'not baked' : isBehind ? 'out of date' : 'up to date'}
      </span>
      <label
        className="auto-bake"
        title="Bakes after every edit, unless that would take more than a few seconds."
      >
        <input type="checkbox" checked={isAutoBake} onChange={(event) => setAutoBake(event.target.checked)} />
        Auto-bake
      </label>
      <CommandButton command={bake} text="Bake" primary={isAwaited} />
    </div>
  )
}
