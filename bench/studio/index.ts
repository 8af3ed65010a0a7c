// The real app in Electron. Where no window can be opened, the suite fails.
import { execSync } from 'node:child_process'
import { ROOT } from '../checkout.ts'
import type { Figure } from '../figure.ts'
import { withScratch } from '../scratch.ts'
import { benchReopening } from './reopening.ts'
import { benchResponsiveness } from './responsiveness.ts'
import { findElectron } from './runtime.ts'
import { benchStartUp } from './start-up.ts'

export function benchStudio(): Promise<Figure[]> {
  findElectron()
  execSync('npm run build:studio', { cwd: ROOT, stdio: ['ignore', 'ignore', 'pipe'] })
  return withScratch(async (scratch) => [
    ...(await benchStartUp(scratch)),
    ...(await benchResponsiveness(scratch)),
    ...(await benchReopening(scratch)),
  ])
}
