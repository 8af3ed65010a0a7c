import '../../no-eval.ts'
import { TaskServer } from '@drover/core/internal/tasks'
import { expose } from 'comlink'
import '../workers.ts'

expose(new TaskServer({}).ask)
