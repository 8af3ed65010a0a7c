import type { z } from 'zod'
import { suggestName } from '../../problems/index.ts'
import { reportFault, type JsonPath } from '../../settings/index.ts'
import { BUILT_IN_SOURCES, declaredSources } from './sources.ts'
import type { Tuning } from './sections.ts'

const SOURCE_NAME = /^[A-Z][A-Z0-9_]*$/

/** The faults that no single value shows. */
export function crossCheck(tuning: Tuning, context: z.RefinementCtx): void {
  checkDeclarations(tuning, context)
  checkSourceNames(tuning, context)

  const fear = orderChecker(context, ['fear'], tuning.fear)
  fear.below('quietMinYards', 'quietMaxYards')
  fear.below('minPathYards', 'maxPathYards')
  fear.atMost('nearMinFactor', 'nearMaxFactor')
  fear.atMost('quietMinFactor', 'quietMaxFactor')
  fear.atMost('farMinFactor', 'farMaxFactor')
  fear.atMost('waitMinMs', 'waitMaxMs')

  checkOwnBehaviours(tuning, context)
  for (const [name, { abilities }] of Object.entries(tuning.classes)) {
    for (const [key, ability] of Object.entries(abilities))
      orderChecker(context, ['classes', name, 'abilities', key], ability).atMost('minYards', 'maxYards')
  }

  const { kiting, aggro, emergency } = tuning.behaviours
  orderChecker(context, ['behaviours', 'emergency'], emergency).atMost('startPercent', 'endPercent')
  orderChecker(context, ['behaviours', 'kiting'], kiting).below('startYards', 'endYards')
  orderChecker(context, ['behaviours', 'aggro'], aggro).below('aggroYards', 'leashYards')
}

/** The fault of naming a source that is not one of `known`. */
export function unknownSource(name: string, known: readonly string[]) {
  return {
    code: 'unknown-source',
    message: `There is no source "${name}".`,
    remedy: `${suggestName(name, known)} A source of your own is declared under "sources" in the tuning.`,
  }
}

function checkDeclarations({ sources }: Tuning, context: z.RefinementCtx): void {
  for (const name of Object.keys(sources)) {
    const fault = (message: string, remedy: string): void =>
      reportFault(context, { code: 'bad-source', path: ['sources', name], message, remedy })
    if (Object.hasOwn(BUILT_IN_SOURCES, name)) {
      fault(`${name} is a built-in source.`, 'Remove it here, and set its number under "priorities".')
    } else if (!SOURCE_NAME.test(name)) {
      fault(`"${name}" cannot name a source.`, 'Use capitals, digits and underscores, as in ESCORT_QUEST.')
    }
  }
}

function checkOwnBehaviours({ ownBehaviours, behaviours }: Tuning, context: z.RefinementCtx): void {
  for (const [name, { goal }] of Object.entries(ownBehaviours)) {
    const path = ['ownBehaviours', name]
    if (Object.hasOwn(behaviours, name)) {
      const message = `${name} is a built-in behaviour.`
      reportFault(context, { code: 'repeated-id', path, message, remedy: 'Give yours another name.' })
    }
    if ((goal.toward === undefined) !== (goal.awayFrom === undefined)) continue
    reportFault(context, {
      code: 'one-of',
      path: [...path, 'goal'],
      message: 'A goal takes exactly one of "toward", "awayFrom".',
      remedy: 'Give one of them, and no other.',
    })
  }
}

function checkSourceNames(tuning: Tuning, context: z.RefinementCtx): void {
  const known = Object.keys(declaredSources(tuning))
  const check = (name: string, ...path: JsonPath): void => {
    if (!known.includes(name)) reportFault(context, { ...unknownSource(name, known), path })
  }

  // By now every built-in source has been given its default, even one that is left out.
  for (const name of Object.keys(tuning.priorities))
    if (!Object.hasOwn(BUILT_IN_SOURCES, name)) check(name, 'priorities', name)
  tuning.arbiter.optIn.forEach((name, index) => check(name, 'arbiter', 'optIn', index))
  for (const list of ['behaviours', 'ownBehaviours'] as const) {
    for (const [key, { source }] of Object.entries<{ source: string }>(tuning[list]))
      check(source, list, key, 'source')
  }
  for (const [key, rule] of Object.entries(tuning.rules)) {
    for (const side of ['higher', 'lower'] as const) {
      rule[side].forEach((name, index) => check(name, 'rules', key, side, index))
    }
  }
}

function orderChecker<Group>(context: z.RefinementCtx, path: JsonPath, group: Group) {
  type Key = keyof Group & string
  const check =
    (relation: string, holds: (low: number, high: number) => boolean) => (low: Key, high: Key) => {
      const [lowValue, highValue] = [Number(group[low]), Number(group[high])]
      if (holds(lowValue, highValue)) return
      reportFault(context, {
        code: 'bad-range',
        path: [...path, low],
        message: `${path.join('.')}.${low} (${lowValue}) must be ${relation} ${high} (${highValue}).`,
        remedy: `Lower ${low}, or raise ${high}.`,
      })
    }
  return {
    below: check('less than', (low, high) => low < high),
    atMost: check('at most', (low, high) => low <= high),
  }
}
