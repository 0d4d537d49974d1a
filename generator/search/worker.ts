import { parentPort, workerData } from 'node:worker_threads'
import { fillMethod } from '../near/fill.ts'
import { byBlock } from '../verify/by-block.ts'
import { byState } from '../verify/by-state.ts'
import { batchMethod } from './batch-kernel.ts'
import { blockMethod } from './block-kernel.ts'
import { type Assignment, type Hiring, type Method, takeChunk } from './kernel.ts'

const METHODS: Method[] = [batchMethod, blockMethod, byBlock, byState, fillMethod]

const { method, job, memory, ticket }: Hiring = workerData
const [{ createKernel }] = METHODS.filter(({ name }) => name === method)
const kernel = createKernel(job, memory)

parentPort?.on('message', (assignment: Assignment) => {
  let sum = 0
  for (let found: number | undefined = 0; found !== undefined; found = takeChunk(kernel, ticket, assignment))
    sum += found
  parentPort?.postMessage(sum)
})
parentPort?.postMessage('ready')
