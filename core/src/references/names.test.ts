import { expect, test } from 'vitest'
import { z } from 'zod'
import { FORMATS } from './documents.ts'
import { DECLARATIONS, REFERENCES } from './names.ts'

/** The keys whose text refers to nothing in the project. */
const PLAIN = {
  project: ['$schema', 'id', 'file', 'scene', 'tiles', 'name', 'code', 'reason', 'out'],
  tuning: ['$schema', 'help', 'otherwise'],
  scenario: ['$schema', 'id', 'description', 'team', 'reason'],
}

const schemaOf = (kind) => z.toJSONSchema(FORMATS[kind].schema, { io: 'input' })

function freeTextKeys(json, key = '') {
  if (typeof json !== 'object') return []
  if (json.type === 'string') return json.enum || json.const ? [] : [key]
  return [
    ...Object.entries(json.properties ?? {}).flatMap(([inner, each]) => freeTextKeys(each, inner)),
    ...[json.items, json.additionalProperties, json.anyOf, json.oneOf]
      .flat()
      .flatMap((each) => freeTextKeys(each, key)),
  ]
}

test.each(Object.keys(FORMATS))(
  'every free text of a %s is known to be a reference, or known to be none',
  (kind) => {
    const known = [...Object.keys(REFERENCES[kind]), ...PLAIN[kind]]
    expect(new Set(freeTextKeys(schemaOf(kind)))).toEqual(new Set(known))
  },
)

test.each(['project', 'scenario'])('every list of a %s whose entries have names can be renamed', (kind) => {
  const named = Object.entries(schemaOf(kind).properties).flatMap(([list, { items }]) =>
    items?.properties?.id ? list : [],
  )
  const known = Object.values(DECLARATIONS).flatMap(([document, list]) => (document === kind ? list : []))
  expect(new Set(named)).toEqual(new Set(known))
})
