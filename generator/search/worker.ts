import { parentPort, workerData } from 'node:worker_threads'
import { type Hiring, type Order, takeChunk } from './kernel.ts'
import { methodFor } from './methods.ts'

const { job, ticket }: Hiring = workerData
const kernel = methodFor(job.plan).createKernel(job)

parentPort?.on('message', (order: Order) => {
  let sum = 0
  for (let found: number | undefined = 0; found !== undefined; found = takeChunk(kernel, ticket, order))
    sum += found
  parentPort?.postMessage(sum)
})
parentPort?.postMessage('ready')
