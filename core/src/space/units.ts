/** How many of each unit make a yard. */
export const UNITS_PER_YARD = { yd: 1, m: 0.9144, cm: 91.44, ft: 3, in: 36 } as const

export type Unit = keyof typeof UNITS_PER_YARD
