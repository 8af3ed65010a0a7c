export { addFarLinks, handLinksOf, type HandLink } from './hand-links.ts'
export { placeLinks, placesLinks, type LinkInputs } from './place-links.ts'
