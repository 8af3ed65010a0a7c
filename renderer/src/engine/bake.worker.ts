import './no-eval.ts'
import { bakeTiles } from '@drover/core/internal/bake/tiles'
import { expose } from 'comlink'
import './workers.ts'

expose(bakeTiles)
