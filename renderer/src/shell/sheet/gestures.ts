// The keys and gestures that belong to one place, and so are not commands.

/** What it does, and each way to do it. */
export type Line = readonly [does: string, ...inputs: string[]]

export const GESTURES: Record<string, readonly Line[]> = {
  'Viewport, by mouse': [
    ['Orbit', 'Drag'],
    ['Orbit, with a drawing tool', 'Alt+drag'],
    ['Pan', 'Right-drag', 'Shift+drag'],
    ['Zoom to the pointer', 'Wheel'],
    ['Select, or use the tool', 'Click'],
    ['Add to the selection', 'Shift+click'],
    ['Select in a rectangle', 'CmdOrCtrl+drag'],
    ['Go to copied coordinates', 'CmdOrCtrl+V'],
  ],
  'Viewport, by keyboard': [
    ['Pan', 'Arrows'],
    ['Pan a little', 'Alt+arrows'],
    ['Orbit', 'Shift+arrows'],
    ['Zoom', '+', '-'],
    ['Click at the crosshair', 'Enter'],
    ['Add to the selection', 'Shift+Enter'],
    ['Drag from the crosshair', 'Hold Enter, arrows'],
  ],
  'Fly camera': [
    ['Fly', 'W A S D'],
    ['Sink, rise', 'Q', 'E'],
    ['Hurry', 'Shift'],
    ['Look round', 'Drag', 'Shift+arrows'],
  ],
  'Playing as the player': [
    ['Run', 'W A S D', 'Arrows'],
    ['Jump', 'Space'],
    ['Turn the camera', 'Drag'],
    ['Stop', 'Escape'],
  ],
  Timeline: [
    ['Scrub', 'Drag', 'Left', 'Right'],
    ['Scrub by a second', 'Shift+Left', 'Shift+Right'],
    ['Go to the start, the end', 'Home', 'End'],
    ['Choose an actor', 'Click', 'Up', 'Down'],
    ['Zoom', 'CmdOrCtrl+wheel', '+', '-'],
    ['Show the whole run', '0'],
    ['Pan', 'Right-drag', 'Shift+wheel'],
  ],
  'Lists and forms': [
    ['Go from row to row', 'Up', 'Down'],
    ['Fold, unfold', 'Left', 'Right'],
    ['Select a range', 'Shift+click', 'Shift+Enter'],
    ['Step a number', 'Up', 'Down'],
    ['Step it by ten steps', 'Shift+Up', 'Shift+Down'],
    ['Take back what was typed', 'Escape'],
  ],
  'JSON editor': [
    ['Complete', 'Ctrl+Space'],
    ['Find', 'CmdOrCtrl+F'],
    ['Go to the next problem', 'F8'],
    ['Leave the editor', 'F6'],
  ],
}
