// Replaces files whole or not at all: each is written beside its place, and then renamed.
import { accessSync, constants, rmSync, statSync, writeFileSync } from 'node:fs'
import { chmod, rename, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { cannot } from '../fault.ts'
import { followLinks } from './paths.ts'

/** A file's content is the parts one after another. */
export type Files = [path: string, parts: Uint8Array[]][]

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const
let draftCount = 0

/** Throws the system's error now if `path` could not be replaced later. */
export function rehearseReplacement(path: string): void {
  const { draft, mode } = planReplacement(path)
  if (mode !== undefined) accessSync(path, constants.W_OK)
  writeFileSync(draft, '', { flag: 'wx' })
  rmSync(draft)
}

/** No file is renamed until all are complete. */
export async function replaceFiles(files: Files): Promise<void> {
  const plans = files.map(([path, parts]) => ({ path, parts, ...planReplacement(path) }))
  const removeDrafts = () => {
    for (const { draft } of plans) rmSync(draft, { force: true })
  }
  const onSignal = (signal: NodeJS.Signals) => {
    removeDrafts()
    process.kill(process.pid, signal)
  }
  for (const signal of SIGNALS) process.once(signal, onSignal)
  try {
    for (const { parts, draft, mode } of plans) {
      await writeFile(draft, parts, { flag: 'wx', flush: true, mode })
      if (mode !== undefined) await chmod(draft, mode)
    }
    for (const { draft, target } of plans) await rename(draft, target)
  } catch (error) {
    removeDrafts()
    throw cannot(`write ${plans.map(({ path }) => path).join(' and ')}`, error)
  } finally {
    for (const signal of SIGNALS) process.off(signal, onSignal)
  }
}

/** A file that is replaced keeps its permissions, and a link to it stays a link. */
function planReplacement(path: string) {
  const mode = statSync(path, { throwIfNoEntry: false })?.mode
  const target = followLinks(path)
  const draft = join(dirname(target), `.shortlex-${process.pid}-${Date.now()}-${draftCount++}.tmp`)
  return { target, draft, mode }
}
