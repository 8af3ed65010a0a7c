import { followingEdits, type Renamed } from '@drover/core/internal/editing'
import { agentSchema, markupShape, PROJECT_FILE, scenarioPath } from '@drover/core/internal/project'
import { describeSettings, type Edit } from '@drover/core/internal/settings'
import { Pencil, Plus, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { IconButton } from '../../controls/icon-button.tsx'
import { askForText } from '../../dialogs/text-prompt.tsx'
import { projectOf, scenarioNamesOf, useDocuments } from '../../documents/index.ts'
import { commitEdits } from '../../editor/commit.ts'
import { Section } from '../../forms/document-form.tsx'
import { SettingsForm } from '../../forms/settings-form.tsx'
import { AgentChoice, useAgentChoice } from '../../validation/agent-choice.tsx'
import { useValidation } from '../../validation/store.ts'
import { notify } from '../../view/notices.ts'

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
  const areas = useDocuments((documents) => projectOf(documents)?.areas) ?? []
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

function RenameAndRemove(props: { list: Renamed; index: number; id: string; isLast?: boolean }): ReactNode {
  const { list, index, id, isLast } = props
  return (
    <>
      <IconButton label={`Rename ${id}`} icon={Pencil} onClick={() => void rename(list, index)} />
      <IconButton
        label={`Remove ${id}`}
        icon={Trash2}
        disabled={isLast}
        onClick={() => commitEdits([{ path: [list, index], value: undefined }])}
      />
    </>
  )
}

const idsIn = (list: Renamed): string[] => projectOf(useDocuments.getState())![list].map(({ id }) => id)

async function rename(list: Renamed, index: number): Promise<void> {
  const old = idsIn(list)[index]!
  const name = await askForText({
    title: `Rename “${old}”`,
    description: 'The markup, waivers and scenarios that use it follow.',
    label: 'Name',
    confirm: 'Rename',
    initial: old,
    taken: idsIn(list),
  })
  if (name === undefined || name === old) return

  const [documents, step] = [useDocuments.getState(), {}]
  const editsTo = (file: string): Edit[] => followingEdits(documents.parsed[file]?.value, list, old, name)
  if (!commitEdits([{ path: [list, index, 'id'], value: name }, ...editsTo(PROJECT_FILE)], step)) return
  if (list === 'agents') useValidation.setState({ agentId: name })
  const left = scenarioNamesOf(documents)
    .map(scenarioPath)
    .filter((file) => editsTo(file).length > 0 && documents.editAll(file, editsTo(file), step))
  if (left.length > 0) notify(`“${old}” is still named in ${left.join(' and ')}, which has an error.`)
}

async function addAgent(modelIndex: number): Promise<void> {
  const { agents } = projectOf(useDocuments.getState())!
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
  if (commitEdits(edits)) useValidation.setState({ agentId: id })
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
