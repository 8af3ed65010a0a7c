import { serveTasks } from '@drover/core/internal/node'

serveTasks({})
