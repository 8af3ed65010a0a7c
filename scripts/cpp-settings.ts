// The C++ kit's settings, with their defaults and ranges, read off the tuning's schema.
import { capitalised } from '@drover/core/internal/exporters'
import { FAILURES_REMEMBERED } from '@drover/core/internal/runtime/arbiter'
import { defaultTuning, FEAR_PROFILES, tuningFormat } from '@drover/core/internal/runtime/tuning'
import { describeSettings, type SettingField } from '@drover/core/internal/settings'

type Setting = Exclude<SettingField, { type: 'group' }>

/** The kit reads these. The other sections describe the studio's simulated bots. */
const KIT_SECTIONS = ['formatVersion', 'sources', 'withoutSources', 'priorities', 'arbiter', 'fear']

const settingsOf = (section: string): Setting[] =>
  describeSettings(tuningFormat.schema).flatMap((group) =>
    group.key === section && group.type === 'group'
      ? group.fields.filter((each) => each.type !== 'group')
      : [],
  )

/** `opt-in` gives `OptIn`, `COMBAT_AI` gives `CombatAi`, and `3d` gives `In3d`. */
const identifierOf = (name: string): string =>
  name.toLowerCase().split(/[-_]/).map(capitalised).join('').replace(/^\d/, 'In$&')

const literalOf = (key: string, value: unknown): string =>
  typeof value === 'string' ? `${capitalised(key)}::${identifierOf(value)}` : String(value)

const quoted = (names: readonly string[]): string => names.map((name) => `"${name}"`).join(', ')
const indented = (lines: readonly string[]): string => lines.map((line) => `    ${line}`).join('\n')

function typeOf(setting: Setting): string {
  if (setting.type === 'number') return setting.whole ? 'int' : 'double'
  return setting.type === 'switch' ? 'bool' : capitalised(setting.key)
}

const enumOf = (setting: Setting): string[] =>
  setting.type === 'choice'
    ? [`enum class ${typeOf(setting)} { ${setting.choices.map(identifierOf).join(', ')} };`]
    : []

const memberOf = (setting: Setting): string[] => [
  `/// ${setting.help}`,
  `${typeOf(setting)} ${setting.key} = ${literalOf(setting.key, setting.default)};`,
]

function readingOf(section: string, setting: Setting): string[] {
  const { key } = setting
  const given = [`"Drover.${capitalised(section)}.${capitalised(key)}"`, `${section}.${key}`]
  if (setting.type === 'number') given.push(`Range{${setting.min}, ${setting.max}}`)
  if (setting.type === 'choice') given.push(`{${quoted(setting.choices)}}`)
  return [
    `keys.read(${given.join(', ')});`,
    ...(key === 'profile' ? ['fear = fearSettingsOf(fear.profile);'] : []),
  ]
}

const readerOf = (section: string): string => `template <typename Keys>
void read${capitalised(section)}Settings(Keys& keys, ${capitalised(section)}Settings& ${section}) {
${indented(settingsOf(section).flatMap((setting) => readingOf(section, setting)))}
}`

const profileOf = ([name, switches]: [string, object]): string[] =>
  Object.keys(switches).length === 0
    ? []
    : [
        `if (profile == ${literalOf('profile', name)}) {`,
        ...Object.entries(switches).map(([key, value]) => `    fear.${key} = ${literalOf(key, value)};`),
        '}',
      ]

export function cppSettings(): string {
  const [arbiter, fear] = [settingsOf('arbiter'), settingsOf('fear')]
  const sources = Object.entries(defaultTuning.priorities)
  return `// The settings, with their defaults and ranges, as generated from the studio's schema.
// clang-format off
#pragma once

#include "source_id.hpp"

#include <cstdint>
#include <string_view>
#include <vector>

namespace drover {

/// The built-in sources.
namespace sources {
${sources.map(([name]) => `inline const SourceId k${identifierOf(name)}{"${name}"};`).join('\n')}
} // namespace sources

${[...arbiter, ...fear].flatMap(enumOf).join('\n')}

struct ArbiterSettings {
${indented(arbiter.flatMap(memberOf))}
    /// The sources that are arbitrated in opt-in mode.
    std::vector<SourceId> optIn;
};

struct FearSettings {
${indented(fear.flatMap(memberOf))}
};

/// The defaults, with a profile's switches.
inline FearSettings fearSettingsOf(Profile profile) {
    FearSettings fear;
    fear.profile = profile;
${indented(Object.entries(FEAR_PROFILES).flatMap(profileOf))}
    return fear;
}

namespace detail {

inline constexpr int kFormatVersion = ${tuningFormat.version};
inline constexpr int kFailuresRemembered = ${FAILURES_REMEMBERED};
/// The parts of a conf that only the studio uses.
inline constexpr std::string_view kStudioSections[] = {${quoted(
    Object.keys(defaultTuning)
      .filter((key) => !KIT_SECTIONS.includes(key))
      .map(capitalised),
  )}};

struct Range {
    double least;
    double most;
};

template <typename Visit>
void forEachBuiltInSource(Visit visit) {
${indented(sources.map(([name, priority]) => `visit(SourceId("${name}"), std::uint8_t{${priority}});`))}
}

${readerOf('arbiter')}

${readerOf('fear')}

} // namespace detail
} // namespace drover
`
}
