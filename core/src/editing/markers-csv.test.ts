import { expect, it } from 'vitest'
import { readMarkersCsv } from './index.ts'

const read = (contents) => readMarkersCsv(Buffer.from(contents), 'spawns.csv')

it.each([
  ['plainly', 'name,x,y,z\ncafé,1.5,-2,3\n'],
  ['without a header', 'café,1.5,-2,3'],
  [
    'with semicolons, decimal commas and a title',
    'sep=;\r\nSpawns, final;;;\r\n;;;\r\nName;X;Y;Z\r\ncafé;1,5;-2;3\r\n;;;\r\n',
  ],
  ['in UTF-16 with tabs', Buffer.from('\uFEFFname\tx\ty\tz\ncafé\t1.5\t-2\t3', 'utf16le')],
  ['in Windows-1252', Buffer.from('name,x,y,z\rcafé,1.5,-2,3', 'latin1')],
  ['from a database', 'guid,position_z,position_x,position_y,orientation,name\n7,3,"1.5",-2,0,café'],
])('reads markers saved %s', (_, contents) => {
  expect(read(contents)).toEqual([{ id: 'café', position: [1.5, -2, 3] }])
})

it.each([
  ['name,x,y,z\na,1,2,3\nb,1,two,3', 'spawns.csv:3: y cannot be "two"'],
  ['name,x,y,z\na,1,,3', 'spawns.csv:2: This row has no y'],
  ['name,x,y,z\na,1,5,2,3', 'more than the 4 columns'],
  ['name,x,y,z\na,"1,234",2.5,3', 'decimals or thousands'],
  ['name;x;y;z\na;1.234;2,5;3', 'decimals or thousands'],
  ['name,x,y,z\n', 'no rows'],
  ['name,x,y,z\na,1,2,3\nTotal,1,2,3', 'looks like a total'],
  ['x,y,z,name\n1,2,3,a\n1,2,3,"b\n4,5,6,c\n', 'spawns.csv:3: A quote in this row is not closed'],
  ['7,1,2,3', 'No row names the columns'],
])('refuses %j, and says why', (contents, cause) => {
  expect(() => read(contents)).toThrow(cause)
})
