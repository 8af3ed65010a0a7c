import { expect, test } from 'vitest'
import { menuTemplate } from './menus.ts'

const menu = (label, id) => ({ label, groups: [[{ id, label: id, enabled: true }]] })
const MENUS = [menu('File', 'save'), menu('Edit', 'undo'), menu('View', 'frame'), menu('Help', 'keys')]

const nameOf = (entry) => entry.id ?? entry.role ?? entry.label ?? '-'
const outline = (menus, platform) =>
  Object.fromEntries(menuTemplate(menus, platform, {}).map((top) => [nameOf(top), top.submenu?.map(nameOf)]))

test('macOS has its app and window menus, and the clipboard, even before the page has started', () => {
  for (const menus of [MENUS, []]) {
    const shown = outline(menus, 'darwin')
    expect(Object.keys(shown)).toEqual(['appMenu', 'File', 'Edit', 'View', 'windowMenu', 'help'])
    expect(shown.Edit.slice(-4)).toEqual(['cut', 'copy', 'paste', 'selectAll'])
  }
})

test("the system's entries follow the page's, and Help comes last", () => {
  const shown = outline([...MENUS, menu('Run', 'play')], 'linux')
  expect(Object.keys(shown)).toEqual(['File', 'Edit', 'View', 'Run', 'Help'])
  expect(shown.File).toEqual(['save', '-', 'quit'])
  expect(shown.Help).toEqual(['keys', '-', 'third-party-notices', 'about'])
})
