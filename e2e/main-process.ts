import type { ElectronApplication } from '@playwright/test'

/**
 * Makes `app.evaluate` wait for a turn of the main process's event loop. The debugger otherwise runs it in the middle of
 * whatever script is running, and holds its result only weakly until that ends: "promise was garbage collected".
 */
export function evaluateBetweenTasks(app: ElectronApplication): void {
  const evaluate = app.evaluate.bind(app)
  app.evaluate = (work, argument?) =>
    evaluate(
      (electron, [source, argument]) =>
        // oxlint-disable-next-line no-eval -- a function reaches the main process only as its text
        new Promise(setImmediate).then(() => (0, eval)(`(${source})`)(electron, argument)),
      [String(work), argument],
    )
}
