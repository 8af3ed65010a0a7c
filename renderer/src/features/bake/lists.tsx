import { agentSchema, markupShape, PROJECT_FILE } from '@drover/core/internal/project'
import { describeSettings } from '@drover/core/internal/settings'
import { Pencil, Plus, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { commitEdits } from '../../actions/level-edits.ts'
import { askToRename, deleteWithUses } from '../../actions/named.ts'
import { documents, projectOf } from '../../state/documents/index.ts'
import { useStore } from '../../state/hooks.ts'
import { view } from '../../state/view.ts'
import { AgentChoice, useAgentChoice } from '../../widgets/agent-choice.tsx'
import { askForText } from '../../widgets/dialogs/text-prompt.tsx'
import { Section } from '../../widgets/forms/document-form.tsx'
import { SettingsForm } from '../../widgets/forms/settings-form.tsx'
import { IconButton } from '../../widgets/icon-button.tsx'

type List = 'agents' | 'areas'

const AGENT_FIELDS = describeSettings(agentSchema)
const AREA_FIELDS = describeSettings(markupShape.areas.unwrap().element)

export function Agents(): ReactNode {
  const { ids, index } = useAgentChoice()
  return (
    <Section title="Agent" help="Each profile has its own navmesh. The one chosen here is drawn and tested.">
      <div className="panel-bar list-bar">
        <AgentChoice label="Agent profile" />
        <button className="button" onClick={() => void addAgent(index)}>
          <Plus /> Add agent
        </button>
        <RenameAndRemove list="agents" index={index} id={ids[index] ?? ''} isLast={ids.length < 2} />
      </div>
      <SettingsForm key={index} file={PROJECT_FILE} path={['agents', index]} fields={AGENT_FIELDS} />
    </Section>
  )
}

export function Areas(): ReactNode {
  const areas = useStore(documents, (documents) => projectOf(documents)?.areas) ?? []
  return (
    <Section
      title="Area types"
      help="Kinds of ground, such as mud or water. An area volume gives one to a part of the map."
    >
      {areas.map(({ id }, index) => (
        <div key={id} role="group" aria-label={`Area type ${id}`}>
          <div className="panel-bar list-bar">
            <b className="spacer ellipsis">{id}</b>
            <RenameAndRemove list="areas" index={index} id={id} />
          </div>
          <SettingsForm file={PROJECT_FILE} path={['areas', index]} fields={AREA_FIELDS} />
        </div>
      ))}
      <div className="panel-bar list-bar">
        <button className="button" onClick={() => void addArea(areas.length)}>
          <Plus /> Add area type
        </button>
      </div>
    </Section>
  )
}

function RenameAndRemove(props: { list: List; index: number; id: string; isLast?: boolean }): ReactNode {
  const { list, index, id, isLast } = props
  return (
    <>
      <IconButton label={`Rename ${id}`} icon={Pencil} onClick={() => void rename(list, id)} />
      <IconButton
        label={`Remove ${id}`}
        icon={Trash2}
        disabled={isLast}
        onClick={() =>
          void deleteWithUses(`the ${list === 'agents' ? 'agent' : 'area type'} “${id}”`, PROJECT_FILE, [
            [list, index],
          ])
        }
      />
    </>
  )
}

const idsIn = (list: List): string[] => projectOf(documents)![list].map(({ id }) => id)

async function rename(list: List, old: string): Promise<void> {
  const kind = list === 'agents' ? 'agent' : 'area'
  const name = await askToRename({ kind, name: old }, 'The markup, waivers and scenarios that use it follow.')
  if (name !== undefined && kind === 'agent') view.set({ agentId: name })
}

async function addAgent(modelIndex: number): Promise<void> {
  const { agents } = projectOf(documents)!
  const model = agents[modelIndex]!
  const id = await askForText({
    title: 'Add an agent profile',
    description: `It starts as a copy of “${model.id}”.`,
    label: 'Name',
    confirm: 'Add',
    taken: idsIn('agents'),
  })
  if (id === undefined) return
  const edits = [
    // A file may leave its only agent out, and that one has to be written before another can follow it.
    { path: ['agents', 0, 'id'], value: agents[0]!.id },
    { path: ['agents', agents.length], value: { ...model, id } },
  ]
  if (commitEdits(edits)) view.set({ agentId: id })
}

async function addArea(index: number): Promise<void> {
  const id = await askForText({
    title: 'Add an area type',
    description: 'Area volumes and links refer to it by its name.',
    label: 'Name',
    confirm: 'Add',
    taken: idsIn('areas'),
  })
  if (id !== undefined) commitEdits([{ path: ['areas', index], value: { id } }])
}
