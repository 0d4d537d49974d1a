import { bundleText } from '../bundle.ts'

/** As text, so that it needs no file of its own, whichever bundler the generator goes through. */
export function workerScript(): string {
  return bundleText({ entryPoints: ['generator/search/worker.ts'], platform: 'node', format: 'cjs' })
}
