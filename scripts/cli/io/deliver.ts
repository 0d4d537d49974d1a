// What --output, --check and --force mean, for every command that makes files.

import { closeSync, openSync, readSync, writeSync } from 'node:fs'
import { MADE_BY } from '../../../generator/export/export.ts'
import { printable } from '../../../runtime/error.ts'
import { startsAsTable } from '../../../runtime/table/decode.ts'
import { EXIT, type Exit, FLAG, TEXT, usage } from '../command.ts'
import { fault } from '../fault.ts'
import { printBytes, warn } from './output.ts'
import { descriptorOf, isSameFile, statIfAny } from './paths.ts'
import { type Files, rehearseReplacement, replaceFiles } from './replace.ts'
import { whyStale } from './stale.ts'
import { attempt } from './system.ts'
import { readWhole } from './whole.ts'

export const DELIVERY_OPTIONS = { output: TEXT, check: FLAG, force: FLAG }

interface Delivery {
  /** Compare, and write nothing. */
  check?: boolean
  /** Replace a file that shortlex did not write. */
  force?: boolean
  /** The file that the outputs are made from. Not even `force` replaces it. */
  source?: string
  /** Why a file that shortlex may not have written stays without `force`. */
  whyKept?: string
}

/** The parts of one output. */
type Content = Uint8Array[]

/** Enough of a file to hold an export's first comment. */
const HEAD_BYTES = 1 << 16

/** Refuses a bad output before `make` does the long work. `make` returns a content for each path. */
export async function deliver(
  paths: string[],
  delivery: Delivery,
  make: () => Content[] | Promise<Content[]>,
): Promise<Exit> {
  const outputs = paths.map((path) => ({ path, fd: descriptorOf(path) }))
  for (const { path, fd } of outputs) {
    if (!delivery.check) attempt(`write ${path}`, () => checkWritable(path, fd, delivery))
    else if (fd !== undefined) throw usage(`got --check and the stream ${path}, expected a file to compare`)
  }

  const contents = await make()
  const files: Files = []
  for (const [index, { path, fd }] of outputs.entries()) {
    if (fd === undefined) files.push([path, contents[index]])
    else for (const part of contents[index]) printBytes(part, fd)
  }
  if (delivery.check) return compare(files)
  await replaceFiles(files)
  return EXIT.answer
}

function checkWritable(path: string, fd: number | undefined, delivery: Delivery): void {
  const { force, source, whyKept = 'it is not a table or an export' } = delivery
  const refuse = (reason: string) => fault(`cannot write ${path}: ${reason}`)
  const old = statIfAny(fd ?? path)
  if (old?.isFile() && source !== undefined && isSameFile(old, statIfAny(source)))
    throw refuse('it is the input itself; choose another --output')
  if (fd !== undefined) {
    // Even an empty write fails on a descriptor that is not open for writing.
    writeSync(fd, '')
    return
  }
  if (path.endsWith('/') || (old && !old.isFile())) throw refuse('it is not a regular file')
  if (old?.size && !force && !isTableOrExport(headOf(path)))
    throw refuse(`${whyKept}; choose another --output, or replace it with --force`)
  rehearseReplacement(path)
}

function isTableOrExport(head: Buffer): boolean {
  const firstComment = /^\/\*.*?\*\//s.exec(head.toString('latin1'))?.[0] ?? ''
  return startsAsTable(head) || firstComment.includes(MADE_BY)
}

function headOf(path: string): Buffer {
  const head = Buffer.alloc(HEAD_BYTES)
  const fd = openSync(path, 'r')
  const length = readSync(fd, head)
  closeSync(fd)
  return head.subarray(0, length)
}

/** Names each file that is missing or differs by a byte. */
function compare(files: Files): Exit {
  let exit: Exit = EXIT.answer
  for (const [path, parts] of files) {
    const found = attempt(`read ${path}`, () => statIfAny(path))
    const old = found?.isFile() && readWhole(path, Infinity)
    if (old && holds(old, parts)) continue
    const why = old && whyStale(old, parts[0])
    const advice = 'run the same command without --check'
    warn(`${printable(path)} is ${found ? 'stale' : 'missing'}: ${why ? `${why}; ` : ''}${advice}\n`)
    exit = EXIT.negative
  }
  return exit
}

function holds(bytes: Buffer, [first, ...rest]: Content): boolean {
  if (!first) return !bytes.length
  return bytes.subarray(0, first.length).equals(first) && holds(bytes.subarray(first.length), rest)
}
