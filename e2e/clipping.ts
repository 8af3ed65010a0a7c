/** What is cut off, scrolls sideways or lies under something else. It runs in the page, so it stands alone. */
export function findClipping(): string[] {
  const root = document.querySelector('[role=dialog]') ?? document.body
  const shown = [root, ...root.querySelectorAll('*')].filter(
    (element) =>
      element instanceof HTMLElement &&
      element.checkVisibility({ visibilityProperty: true }) &&
      element.clientWidth > 1 &&
      // Monaco draws a sheet far larger than its window, and scrolls it by itself.
      !element.closest('.monaco-editor, .monaco-diff-editor, .monaco-aria-container'),
  ) as HTMLElement[]
  const nameOf = (element) =>
    `${element.localName}.${element.className} “${element.textContent.slice(0, 40)}”`
  const pen = document.createElement('canvas').getContext('2d')

  function faultOf(element: HTMLElement): string | undefined {
    const style = getComputedStyle(element)
    const isShortened = style.textOverflow === 'ellipsis'
    const isWide = element.scrollWidth > element.clientWidth + (isShortened ? 0 : 1)
    const isTall = element.scrollHeight > element.clientHeight + 1
    // Free text scrolls with its caret, and a long name may be shortened if its tooltip holds all of it.
    if (element.matches('.text-input')) return undefined
    if (isShortened && element.closest('[title]')?.title.includes(element.textContent)) return undefined
    if (isWide && (style.overflowX !== 'visible' || element.matches('button, .panel, .toolbar')))
      return 'too wide'
    const hasScrollbar = /auto|scroll/.test(style.overflowY) && style.scrollbarWidth !== 'none'
    if (isTall && !hasScrollbar && (style.overflowY !== 'visible' || element.matches('.panel, .empty')))
      return 'too tall'
    if (element instanceof HTMLSelectElement) {
      pen.font = `${style.fontSize} ${style.fontFamily}`
      const [arrowPixels, text] = [16, element.selectedOptions[0]?.text ?? '']
      const room = element.clientWidth - parseFloat(style.paddingLeft) - arrowPixels
      if (pen.measureText(text).width > room) return 'choice cut off'
    }
    if (element.matches('.dialog, .menu, .navmesh-card')) {
      const { left, top, right, bottom } = element.getBoundingClientRect()
      if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) return 'off the window'
    }
    if (isTall && element.matches('.dialog, .navmesh-cards')) return 'has to be scrolled'
    return undefined
  }

  const floating = shown.filter((element) =>
    element.matches('.viewport :is(.navmesh-card, .legend, .tool-hint, .callout, .play-keys)'),
  )
  const overlaps = floating.flatMap((one, index) =>
    floating.slice(index + 1).flatMap((other) => {
      const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()]
      const meet = a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom
      return meet ? `${nameOf(one)} lies under ${nameOf(other)}` : []
    }),
  )
  return [...shown.flatMap((each) => (faultOf(each) ? `${faultOf(each)}: ${nameOf(each)}` : [])), ...overlaps]
}
