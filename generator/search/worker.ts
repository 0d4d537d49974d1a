import { parentPort, workerData } from 'node:worker_threads'
import { type Assignment, type Hiring, takeChunk } from './kernel.ts'
import { methodFor } from './methods.ts'

const { job, ticket }: Hiring = workerData
const kernel = methodFor(job.outline).createKernel(job)

parentPort?.on('message', (assignment: Assignment) => {
  let sum = 0
  for (let found: number | undefined = 0; found !== undefined; found = takeChunk(kernel, ticket, assignment))
    sum += found
  parentPort?.postMessage(sum)
})
parentPort?.postMessage('ready')
