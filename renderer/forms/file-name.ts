export { faultInFileName } from '@drover/core/internal/project'
