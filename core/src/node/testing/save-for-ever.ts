// Saves one generation of a project after another into the folder that it is given, until it is killed.
import { ProjectFolder } from '../project-folder.ts'

const folder = new ProjectFolder(process.argv[2]!)
for (let generation = 0; ; generation++) {
  const [kept, removed] = generation % 2 ? ['odd', 'even'] : ['even', 'odd']
  const paths = ['drover.json', 'tuning.json', 'scenarios/a.json', 'maps/a.obj', `scenarios/${kept}.json`]
  const text = `${process.pid} ${generation}`
  await folder.write(Object.fromEntries(paths.map((path) => [path, text])), [`scenarios/${removed}.json`])
  if (generation === 0) console.log('saving')
}
