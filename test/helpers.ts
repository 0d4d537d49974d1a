import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import crc32 from 'crc-32'
import fc from 'fast-check'
import { Packr, unpack } from 'msgpackr'
import { generateTable, type PuzzleDefinition } from 'shortlex/generator'
import { loadTable } from 'shortlex/table'
import { afterAll, expect } from 'vitest'

fc.configureGlobal({ seed: 1430 })

export const ROOT = fileURLToPath(new URL('..', import.meta.url))
export const CLI = join(ROOT, 'dist/cli.cjs')

export const read = (path) => readFileSync(join(ROOT, path))
export const definitionOf = (name) => JSON.parse(read(`data/puzzles/${name}.json`).toString())
export const solverOf = async (definition: PuzzleDefinition) => loadTable(await generateTable(definition))

export function run(command, args, options = {}) {
  const result = spawnSync(command, args, { encoding: 'utf8', maxBuffer: 1 << 28, ...options })
  // A command that refuses its input stops reading it.
  if (result.error && result.error.code !== 'EPIPE') throw result.error
  return { status: result.status, stdout: result.stdout, stderr: result.stderr }
}

/** Runs a command that must succeed, and returns what it printed. */
export function succeed(command, args, options = {}) {
  const { status, stdout, stderr } = run(command, args, options)
  expect(status, `${command} ${args.join(' ')}\n${stdout}${stderr}`).toBe(0)
  return stdout
}

/** `args` is an array, or a string to split at spaces. */
export function shortlex(args, options = {}) {
  return run(process.execPath, [CLI, ...(Array.isArray(args) ? args : args.split(' '))], options)
}

export const answers = (stdout) => ({ status: 0, stdout, stderr: '' })

/** Exit 2 and a message of one line, after `stdout`. */
export function expectRefusal(result, message, stdout = '') {
  expect(result).toEqual({ status: 2, stdout, stderr: expect.stringMatching(/^shortlex: .*\n$/) })
  expect(result.stderr).toMatch(message)
}

export const failure = (code, message = /./) =>
  expect.objectContaining({ name: 'ShortlexError', code, message: expect.stringMatching(message) })

/** A folder that lasts as long as the test file. */
export function scratchFolder() {
  const cwd = mkdtempSync(join(tmpdir(), 'shortlex-'))
  afterAll(() => rmSync(cwd, { recursive: true, force: true }))
  const path = (name) => join(cwd, name)
  const write = (name, content) => {
    writeFileSync(path(name), content)
    return path(name)
  }
  return { cwd, path, write }
}

/** Gives a file the checksum that its bytes call for. */
export function reseal(bytes) {
  const file = Buffer.from(bytes)
  file.writeInt32BE(crc32.buf(file.subarray(0, -4)), file.length - 4)
  return file
}

/** A table file with other content and a valid checksum. */
export function forge(bytes, edit) {
  const fields = unpack(Buffer.from(bytes))
  edit(fields)
  return reseal(new Packr({ useRecords: false, variableMapSize: true }).pack(fields))
}

export const digestOf = (bytes) => createHash('sha256').update(bytes).digest('hex').slice(0, 16)

/** A large table as the releases before pages wrote it. */
export function withoutPages(bytes, version) {
  return forge(bytes, (fields) => {
    for (const key of ['pages', 'deep', 'pageChecksums']) delete fields[key]
    fields.version = version
  })
}

export const counting = (pieces) => Array.from({ length: pieces }, (_, piece) => piece + 1)

/** Rotate left, rotate right, swap the first two. */
export function lrx(pieces) {
  const all = counting(pieces)
  return { moves: { L: [...all.slice(1), 1], R: [pieces, ...all.slice(0, -1)], X: '(1 2)' } }
}

/** Names that would break out of a string, a comment or a page, or be found on every object. */
export const AWKWARD = {
  name: '*/ "\\\n</script><!-- ??/\n`$\x7b1}` \u2028 \x1b[2J 魔板',
  moves: {
    '"\\': '2134',
    '*/??/': '2341',
    '</script>': '1243',
    'é1😀': '4321',
    ['__proto__']: '1324',
    '%s': '3214',
  },
}

export function firstOf(items, count) {
  const first = []
  for (const item of items) if (first.push(item) === count) break
  return first
}

/** The budget that a refusal names. */
export function leastBytesOf(definition, options = {}) {
  const leastIn = ({ message }) => Number(/at least (\d+)/.exec(message)[1])
  return generateTable(definition, { ...options, maxBytes: 1 }).catch(leastIn)
}
