import { parentPort, workerData } from 'node:worker_threads'
import { createKernel } from './kernel.ts'

const kernel = createKernel(workerData)
parentPort?.on('message', (depth: number) => parentPort?.postMessage(kernel(depth)))
