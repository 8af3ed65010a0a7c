import type { Tool } from './tool.ts'

export const cameraTool: Tool = {
  grab(press, { orbit }) {
    const pans = press.button !== 0 || press.shiftKey
    let last = press
    return (move) => {
      orbit[pans ? 'pan' : 'turn'](move.clientX - last.clientX, move.clientY - last.clientY)
      last = move
    }
  },
}
