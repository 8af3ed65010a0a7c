import { tuningFormat } from '@drover/core/internal/runtime/tuning'
import { describeSettings, type SettingField } from '@drover/core/internal/settings'

interface Group {
  readonly key: string
  readonly title: string
  readonly help: string
  readonly fields?: readonly SettingField[]
}

const HAVE_OWN_PANELS = ['priorities', 'fear']

export const TUNING_GROUPS: readonly Group[] = [
  ...describeSettings(tuningFormat.schema)
    .filter((field) => field.type === 'group')
    .filter(({ key }) => !HAVE_OWN_PANELS.includes(key)),
  {
    key: 'sources',
    title: 'Own sources',
    help: "Your game's own sources. Each takes its place under Priorities.",
  },
  {
    key: 'ownBehaviours',
    title: 'Own behaviours',
    help: 'A condition, a goal and a source. Every bot with a class runs them.',
  },
]
