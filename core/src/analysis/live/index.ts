export { LiveReview } from './live-review.ts'
