// The C++ kit's arbiter, with a mover that does nothing, against its design budgets.
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { ROOT } from './checkout.ts'
import type { Figure } from './figure.ts'
import { withScratch } from './scratch.ts'

const REQUEST_BUDGET_NS = 1000
const UPDATE_BUDGET_NS = 10_000

export const benchCppKit = (): Promise<Figure[]> =>
  withScratch((folder) => {
    const program = join(folder, 'bench')
    const flags = ['-std=c++17', '-O2', '-pthread', '-Wall', '-Wextra', '-Werror', '-I', 'include']
    execFileSync('g++', [...flags, 'tests/bench.cpp', '-o', program], { cwd: join(ROOT, 'cpp-kit') })
    const [aloneNs, postingNs, callingNs] = execFileSync(program, { encoding: 'utf8' })
      .split('\n')
      .map(Number)
    const share = (name: string, ns: number, budgetNs: number, atMost: number): Figure => ({
      name,
      value: (100 * ns) / budgetNs,
      unit: '%',
      atMost,
    })
    return Promise.resolve([
      share('A decision, of its budget of 1 µs', aloneNs!, REQUEST_BUDGET_NS, 20),
      share('A request, posted by one of 8 threads and decided, of 10 µs', postingNs!, UPDATE_BUDGET_NS, 10),
      share('A request, with 8 threads calling one arbiter, of 10 µs', callingNs!, UPDATE_BUDGET_NS, 10),
    ])
  })
