// Imported first by the page and by each worker. Otherwise zod tries eval, and the policy logs an error.
import { config } from 'zod'

config({ jitless: true })
