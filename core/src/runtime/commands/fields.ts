import { z } from 'zod'
import { labelled, quantity } from '../../settings/index.ts'

/**
 * The length of a crowd's fixed tick, in milliseconds.
 * @example
 * crowd.step(TICK_MS) // exactly one tick
 */
export const TICK_MS = 50
export const MAX_SEED = 2 ** 32 - 1

const LONGEST_RUN_MS = 3_600_000

export const actorName = (title: string, help: string): z.ZodString =>
  labelled({ title, help }, z.string().min(1))

export const time = (title: string, help: string, min = 0): z.ZodNumber =>
  quantity({ title, help, unit: 'ms', min, max: LONGEST_RUN_MS, whole: true })

export const reach = (title: string, help: string, min = 0): z.ZodNumber =>
  quantity({ title, help, unit: 'yd', min, max: 500 })
