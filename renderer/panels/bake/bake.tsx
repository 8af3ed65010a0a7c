import { counted, figure } from '@drover/core/internal/problems'
import { agentSchema, bakeSettingsSchema, PROJECT_FILE } from '@drover/core/internal/project'
import { describeSettings } from '@drover/core/internal/settings'
import type { ReactNode } from 'react'
import { bake } from '../../commands/run-commands.ts'
import { CommandButton } from '../../controls/command-button.tsx'
import { projectOf, useDocuments } from '../../documents/index.ts'
import { useNeedsBake, useResults } from '../../engine/results.ts'
import { DocumentForm, Facts, Section } from '../../forms/document-form.tsx'
import { SettingsForm } from '../../forms/settings-form.tsx'

const AGENT_FIELDS = describeSettings(agentSchema)
const BAKE_FIELDS = describeSettings(bakeSettingsSchema)

export default function Bake(): ReactNode {
  const agents = useDocuments((documents) => projectOf(documents)?.agents)
  return (
    <>
      <LastBake />
      <DocumentForm file={PROJECT_FILE}>
        {agents?.map(({ id }, index) => (
          <Section key={id} title={agents.length > 1 ? `Agent: ${id}` : 'Agent'}>
            <SettingsForm file={PROJECT_FILE} path={['agents', index]} fields={AGENT_FIELDS} />
          </Section>
        ))}
        <Section title="Voxels and polygons">
          <SettingsForm file={PROJECT_FILE} path={['bake']} fields={BAKE_FIELDS} />
        </Section>
      </DocumentForm>
    </>
  )
}

function LastBake(): ReactNode {
  const baked = useResults((results) => results.baked)
  const needsBake = useNeedsBake()
  const stats = baked?.agents[0]?.stats
  return (
    <>
      <div className="panel-bar">
        <h2>Navmesh</h2>
        <span className={`spacer ${needsBake ? 'severity-warning' : 'dim'}`}>
          {!baked ? 'not baked' : needsBake ? 'out of date' : 'up to date'}
        </span>
        <CommandButton command={bake} text="Bake" primary={needsBake} />
      </div>
      {stats && (
        <Facts
          facts={{
            Walkable: `${figure(stats.walkableSquareYards, 0)} yd²`,
            Polygons: `${figure(stats.polygons)} in ${counted(stats.tiles, 'tile')}`,
            'Baked in': `${figure(baked.tookMs / 1000)} s`,
          }}
        />
      )}
    </>
  )
}
