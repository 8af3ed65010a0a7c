export const VARIANT_FOLDER = 'variants'

export const variantPath = (name: string): string => `${VARIANT_FOLDER}/${name}.json`

/** The name of the variant of the tuning at `path`, or undefined for any other file. */
export function variantName(path: string): string | undefined {
  return new RegExp(`^${VARIANT_FOLDER}/([^/]+)\\.json$`, 'i').exec(path)?.[1]
}
