// How generated files reach the disk: whole or not at all, and never over their own source.
import {
  accessSync,
  constants,
  lstatSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { chmod, rename, writeFile } from 'node:fs/promises'
import { dirname, join, resolve } from 'node:path'
import { printable } from '../../../runtime/error.ts'
import { EXIT, type Exit } from '../command.ts'
import { cannot, fault } from '../fault.ts'
import { warn } from './output.ts'
import { attempt } from './system.ts'

/** A file's content is the parts one after another. */
export type Files = [path: string, parts: Uint8Array[]][]

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const
let draftCount = 0

/** Throws now if writing `path` would fail later, or would destroy `source`. */
export function checkWritable(path: string, source?: string): void {
  attempt(`write ${path}`, () => {
    const old = statIfAny(path)
    if (path.endsWith('/') || (old && !old.isFile()))
      throw fault(`cannot write ${path}: it is not a regular file`)
    const input = source === undefined ? undefined : statIfAny(source)
    if (old && input && old.dev === input.dev && old.ino === input.ino) {
      throw fault(`cannot write ${path}: it is the input itself; choose another --output`)
    }
    if (old) accessSync(path, constants.W_OK)
    const { draft } = planReplacement(path)
    writeFileSync(draft, '', { flag: 'wx' })
    rmSync(draft)
  })
}

/** Writes each file beside its place, and renames them once all are complete. */
export async function writeAtomically(files: Files): Promise<Exit> {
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
    return EXIT.answer
  } catch (error) {
    removeDrafts()
    throw cannot(`write ${plans.map(({ path }) => path).join(' and ')}`, error)
  } finally {
    for (const signal of SIGNALS) process.off(signal, onSignal)
  }
}

/** For --check: names each file that is missing or differs by a byte. */
export function compare(files: Files): Exit {
  let exit: Exit = EXIT.answer
  for (const [path, parts] of files) {
    const old = attempt(`read ${path}`, () => statIfAny(path))
    const size = parts.reduce((sum, part) => sum + part.length, 0)
    if (old?.size === size && attempt(`read ${path}`, () => holds(readFileSync(path), parts))) continue
    warn(`${printable(path)} is ${old ? 'stale' : 'missing'}: run the same command without --check\n`)
    exit = EXIT.negative
  }
  return exit
}

function holds(bytes: Buffer, [first, ...rest]: Uint8Array[]): boolean {
  return (
    !first || (bytes.subarray(0, first.length).equals(first) && holds(bytes.subarray(first.length), rest))
  )
}

/** A file that is replaced keeps its permissions, and a link to it stays a link. */
function planReplacement(path: string) {
  const mode = statIfAny(path)?.mode
  const target = followLinks(path)
  const draft = join(dirname(target), `.shortlex-${process.pid}-${Date.now()}-${draftCount++}.tmp`)
  return { target, draft, mode }
}

/** Unlike realpath, this also follows a link to a file that is not there yet. */
function followLinks(path: string): string {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path
  return followLinks(resolve(realpathSync(dirname(path)), readlinkSync(path)))
}

function statIfAny(path: string) {
  return statSync(path, { throwIfNoEntry: false })
}
