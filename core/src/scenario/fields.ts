import { z } from 'zod'
import { labelled, quantity } from '../settings/index.ts'

const LONGEST_RUN_MS = 3_600_000

export const actorName = (title: string, help: string): z.ZodString =>
  labelled({ title, help }, z.string().min(1))

export const time = (title: string, help: string, min = 0): z.ZodNumber =>
  quantity({ title, help, unit: 'ms', min, max: LONGEST_RUN_MS, whole: true })

export const reach = (title: string, help: string, min = 0): z.ZodNumber =>
  quantity({ title, help, unit: 'yd', min, max: 500 })
