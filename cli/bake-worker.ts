import { serveTileJobs } from '@drover/core/internal/node'

serveTileJobs()
