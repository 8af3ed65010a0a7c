import { unzip } from '@drover/core/internal/project'
import { expose } from 'comlink'
// It has a DroverError cross with its problems.
import '../../engine/workers.ts'

expose({ unzip })
