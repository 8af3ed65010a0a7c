import {
  CONF_PREFIX,
  confKeyOf,
  confLineOf,
  settingOfKey,
  tuningEntries,
  valueOfConf,
} from '../exporters/index.ts'
import { DroverError, suggestName, type Problem } from '../problems/index.ts'
import type { Tuning } from '../runtime/tuning/index.ts'
import { assigned, refuseAll, type Assignment, type Reading } from './reading.ts'

/** Our keys, wherever they stand among a server's own. A setting that has no key stays as `current` has it. */
export function readConf(text: string, file: string, current: Tuning): Reading {
  const assignments = new Map<string, Assignment>()
  const problems: Problem[] = []
  text.split('\n').forEach((written, index) => {
    const line = index + 1
    const report = (severity: Problem['severity'], code: string, message: string, remedy: string): void =>
      void problems.push({ code, severity, file, line, message, remedy })
    const parts = confLineOf(written)
    if (!parts) {
      if (/^\s*drover\./i.test(written))
        report('error', 'syntax', 'This key has no value.', 'Write it as Key = value.')
      return
    }
    const setting = settingOfKey(parts.key)
    if (!setting) {
      const known = tuningEntries(current).map(confKeyOf)
      report('error', 'unknown-key', `${parts.key} is not a setting.`, suggestName(parts.key, known))
      return
    }
    const [id, value] = [JSON.stringify(setting.path), valueOfConf(parts.value, setting.schema)]
    const first = assignments.get(id)
    if (!first) assignments.set(id, { path: setting.path, value, line })
    else if (JSON.stringify(first.value) !== JSON.stringify(value)) {
      const message = `${parts.key} is set again. Line ${first.line} counts, as it does in AzerothCore.`
      report('warning', 'repeated-key', message, 'Remove one of them.')
    }
  })

  refuseAll(problems.filter(({ severity }) => severity === 'error'))
  if (assignments.size > 0)
    return { tuning: assigned(current, [...assignments.values()], file), warnings: problems }
  throw new DroverError({
    code: 'nothing-to-import',
    file,
    message: `This .conf holds no tuning. No key in this file starts with "${CONF_PREFIX}.".`,
    remedy: 'Choose a file that Drover has exported to.',
  })
}
