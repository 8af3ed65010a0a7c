// Short forms for the kinds of number that a tuning holds by the dozen.
import { numberSetting } from '../../settings/index.ts'

export const yards = (title: string, value: number, help: string, { min = 0, max = 200 } = {}) =>
  numberSetting({ title, help, unit: 'yd', min, max, default: value })

export const milliseconds = (title: string, value: number, help: string, { min = 0, max = 60_000 } = {}) =>
  numberSetting({ title, help, unit: 'ms', min, max, whole: true, default: value })

export const factor = (title: string, value: number, help: string, { min = 0, max = 5 } = {}) =>
  numberSetting({ title, help, unit: '×', min, max, default: value })

export const angle = (title: string, value: number, help: string) =>
  numberSetting({ title, help, unit: '°', min: 0, max: 180, default: value })

export const count = (title: string, value: number, help: string, { min = 1, max = 1000 } = {}) =>
  numberSetting({ title, help, unit: '', min, max, whole: true, default: value })

export const percent = (title: string, value: number, help: string, { min = 0 } = {}) =>
  numberSetting({ title, help, unit: '%', min, max: 100, default: value })
