// What a build for testers adds: a key that saves the last minute, and the live link to Drover's studio.
import { DroverError, TraceRecorder } from '@drover/core'
import type { Crowd } from '@drover/core/crowd'
import { LiveLink, type LiveStatus } from '@drover/core/live'

const STATUSES: Record<LiveStatus, string> = {
  waiting: 'Waiting for the studio…',
  connected: 'Linked to the studio',
  'wrong-code': 'The studio has another code',
  busy: 'The studio has another game',
  incompatible: 'The studio is of another release',
  closed: '',
}

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text]))
  Object.assign(document.createElement('a'), { href, download: name }).click()
  URL.revokeObjectURL(href)
}

export function addPlaytestTools(crowd: Crowd): void {
  const recorder = new TraceRecorder()
  crowd.record(recorder)
  addEventListener('keydown', ({ code }) => code === 'KeyB' && download('last-minute.jsonl', recorder.text()))

  const field = document.querySelector('input')!
  const output = document.querySelector('output')!
  let link: LiveLink | undefined

  function pair(code: string): void {
    link = new LiveLink({
      code,
      recorder,
      onTuning: (tuning) => crowd.setTuning(tuning),
      onStatus: (status) => (output.value = STATUSES[status]),
    })
    output.value = STATUSES[link.status]
    field.blur()
  }

  function takeCode(): void {
    link?.close()
    output.value = ''
    // Kept for the tab, so that the game pairs again when it is started again.
    sessionStorage.setItem('pairing-code', field.value)
    try {
      if (field.value) pair(field.value)
    } catch (error) {
      if (!(error instanceof DroverError)) throw error
      output.value = error.problems[0].message
    }
  }

  field.value = sessionStorage.getItem('pairing-code') ?? ''
  field.addEventListener('input', takeCode)
  // A code's letters are not the game's keys.
  field.addEventListener('keydown', (event) => event.stopPropagation())
  takeCode()
}
