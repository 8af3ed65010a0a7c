import '../../no-eval.ts'
import { bakeTiles } from '@drover/core/internal/bake'
import { expose } from 'comlink'
import '../workers.ts'

expose(bakeTiles)
