export { checkValue, nameOfPath } from './check-value.ts'
export { describeSettings, toJsonSchema, type JsonSchema, type SettingField } from './describe-settings.ts'
export { differencesBetween, isGroup, type Difference } from './differences.ts'
export { applyEdits, editDocument, type Edit, type JsonPath } from './edit-document.ts'
export { formatDocument, inlineJson } from './format-json.ts'
export {
  nestingProblem,
  parseDocument,
  placeProblems,
  valueOrThrow,
  type DocumentFormat,
} from './parse-document.ts'
export { sameBytes } from './same-bytes.ts'
export * from './setting.ts'
