// What a path really names: a link's target, another path's file, or a descriptor that is open already.
import { type BigIntStats, fstatSync, lstatSync, readlinkSync, realpathSync, statSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { STDERR, STDOUT } from './output.ts'
import { attempt } from './system.ts'

const DESCRIPTOR = /^\/(?:dev|proc\/\d+(?:\/task\/\d+)?)\/fd\/(\d{1,9})$/

/**
 * The descriptor that an output stands for, if any. The shell has opened that file, perhaps to
 * append to it, so it must be written through and never replaced.
 */
export function descriptorOf(output: string): number | undefined {
  if (output === '-') return STDOUT
  return attempt(`write ${output}`, () => {
    const file = statIfAny(output)
    if (!file) return undefined
    const named = Number(DESCRIPTOR.exec(followLinks(output))?.[1] ?? STDOUT)
    return [named, STDOUT, STDERR].find((fd) => isSameFile(file, statIfAny(fd)))
  })
}

/** Unlike realpath, this follows a link to a file that is not there yet, and stops at a descriptor. */
export function followLinks(path: string): string {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path
  const link = join(realpathSync(dirname(path)), basename(path))
  return DESCRIPTOR.test(link) ? link : followLinks(resolve(dirname(link), readlinkSync(link)))
}

/** In bigints, because a Windows file's number does not fit a double. */
export function statIfAny(file: string | number): BigIntStats | undefined {
  return typeof file === 'number'
    ? fstatSync(file, { bigint: true })
    : statSync(file, { bigint: true, throwIfNoEntry: false })
}

export function isSameFile(one: BigIntStats, other: BigIntStats | undefined): boolean {
  return one.dev === other?.dev && one.ino === other.ino
}
