import { parseTuning } from '../runtime/tuning/index.ts'

/** Words that would be code in some format, if they were not kept as text. */
export const ODD_WORDS = '=HYPERLINK("x") */ ??/ \\ #1 ${a} `b` </script>\nnaïve;=1 火, "end"\\'

/** A tuning that uses every kind of value, with a tie and with names that formats trip on. */
export const ODD_TUNING = parseTuning({
  sources: { NULL: { priority: 60, help: ODD_WORDS }, ESCORT: { priority: 5 } },
  priorities: { KITING: 165, ESCORT: 45 },
  rules: { 'my rule.v2 = é': { higher: ['ESCORT'], lower: ['LOOT', 'IDLE'], otherwise: ODD_WORDS } },
  arbiter: { mode: 'opt-in', optIn: ['KITING', 'NULL'], duplicateWindowMs: 150, strict: true },
  fear: { profile: 'trinitycore', quietMinYards: 20.5, maxPathYards: 35 },
  ownBehaviours: {
    goHome: { source: 'ESCORT', when: { inCombat: false, roles: ['tank'] }, goal: { toward: [1, -2.5, 3] } },
    Hide: { source: 'NULL', goal: { awayFrom: 'nearestEnemy', yards: 1 } },
  },
  classes: { mage: { without: ['kiting'] } },
})
