import { TUNING_FILE } from '@drover/core/internal/project'
import { fearConsequences } from '@drover/core/internal/runtime/fear'
import {
  FEAR_PROFILES,
  fearSchema,
  profileSwitches,
  type FearProfile,
} from '@drover/core/internal/runtime/tuning'
import { describeSettings, type SettingField } from '@drover/core/internal/settings'
import type { ReactNode } from 'react'
import { documents, tuningOf } from '../../state/documents/index.ts'
import { useStore } from '../../state/hooks.ts'
import { FEAR_COLOUR } from '../../state/source-colours.ts'
import { DocumentForm, Section, useFault } from '../../widgets/forms/document-form.tsx'
import { SettingsForm } from '../../widgets/forms/settings-form.tsx'
import { Segmented } from '../../widgets/segmented.tsx'
import { BandDiagram } from './band-diagram.tsx'
import './fear.css'

const FIELDS = describeSettings(fearSchema).filter(({ key }) => key !== 'profile')
const NUMBERS = FIELDS.filter(({ key }) => !(key in profileSwitches))
const SWITCHES = FIELDS.filter(({ key }) => key in profileSwitches)

const PROFILES: { value: FearProfile; name: string; help: string }[] = [
  { value: 'reference', name: 'Reference', help: "Drover's own rules." },
  { value: 'azerothcore', name: 'AzerothCore', help: 'Fear as a stock AzerothCore server runs it.' },
  { value: 'trinitycore', name: 'TrinityCore', help: 'Fear as a stock TrinityCore 3.3.5 server runs it.' },
]

/** A switch resets to what its profile says. */
function switchesOf(profile: FearProfile): SettingField[] {
  const own: Record<string, unknown> = FEAR_PROFILES[profile]
  return SWITCHES.map((field) =>
    field.key in own ? ({ ...field, default: own[field.key] } as SettingField) : field,
  )
}

/** The file's own switches would outrank the profile's, so those on which profiles differ go with the same step. */
function chooseProfile(profile: FearProfile): void {
  const { edit } = documents
  const gesture = {}
  edit(TUNING_FILE, ['fear', 'profile'], profile, gesture)
  for (const key of new Set(Object.values(FEAR_PROFILES).flatMap((switches) => Object.keys(switches))))
    edit(TUNING_FILE, ['fear', key], undefined, gesture)
}

export default function Fear(): ReactNode {
  const fear = useStore(documents, (documents) => tuningOf(documents)?.fear)
  const fault = useFault(TUNING_FILE)
  return (
    <>
      {fear && (
        <div className="fear-summary" style={{ '--colour': FEAR_COLOUR }}>
          <Segmented
            label="Fear profile"
            value={fear.profile}
            choices={PROFILES}
            disabled={fault !== undefined}
            onChange={chooseProfile}
          />
          <BandDiagram fear={fear} />
          <ul tabIndex={0} aria-label="What these settings lead to">
            {fearConsequences(fear).notes.map((note) => (
              <li key={note}>{note}</li>
            ))}
          </ul>
        </div>
      )}
      <DocumentForm file={TUNING_FILE}>
        <SettingsForm file={TUNING_FILE} path={['fear']} fields={NUMBERS} />
        <Section title="Switches of the profile">
          <SettingsForm
            file={TUNING_FILE}
            path={['fear']}
            fields={switchesOf(fear?.profile ?? 'reference')}
          />
        </Section>
      </DocumentForm>
    </>
  )
}
