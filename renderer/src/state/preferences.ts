// How the user likes the studio. Storage may be refused, full or spoilt, and none of that is worth stopping for.
type Preference = 'theme' | 'layout' | 'recent-commands'

/** Whatever is stored, which the caller has to check. */
export function recall(preference: Preference): unknown {
  try {
    return JSON.parse(localStorage.getItem(`drover.${preference}`) ?? '')
  } catch {
    return undefined
  }
}

export function remember(preference: Preference, value: unknown): void {
  try {
    localStorage.setItem(`drover.${preference}`, JSON.stringify(value))
  } catch {
    // It lasts until the window closes.
  }
}
