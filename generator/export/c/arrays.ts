// Tables of bytes as C arrays. rom.h tells why a long one comes in parts on AVR.
import type { Rows } from './data.ts'

const BYTES_PER_LINE = 32
/** Just under 32 KiB, and a multiple of 1 to 5, so that no number of several bytes lies in two parts. */
const MAX_AVR_ARRAY = 32_760
/** That of the ATxmega384. */
const MAX_AVR_FLASH = 384 * 1024

/** The arrays, and the numbers that rom.h needs to know of them. */
export function arraysOf(tables: Record<string, Rows>): { code: string; numbers: Record<string, number> } {
  const lengths = Object.values(tables).map(lengthOf)
  const fitsAvr = lengths.reduce((sum, length) => sum + length) <= MAX_AVR_FLASH
  const hasParts = fitsAvr && Math.max(...lengths) > MAX_AVR_ARRAY
  const parted = Object.entries(tables).map(([name, rows]) => ({
    name,
    parts: hasParts ? partsOf(rows) : [rows],
  }))
  const finders = hasParts ? [`#if OWN_IS_SPLIT\n${parted.map(finder).join('\n')}#endif\n`] : []
  return {
    code: [...parted.map(array), ...finders].join('\n'),
    numbers: { OWN_FITS_AVR: Number(fitsAvr), OWN_HAS_PARTS: Number(hasParts) },
  }
}

interface Parted {
  name: string
  parts: Rows[]
}

/** A row is cut only if it is longer than a part. */
function partsOf(rows: Rows): Rows[] {
  const parts: Uint8Array[][] = []
  let room = 0
  for (const piece of rows.flatMap((row) => slicesOf(row, MAX_AVR_ARRAY))) {
    if (piece.length > room) {
      parts.push([])
      room = MAX_AVR_ARRAY
    }
    parts[parts.length - 1].push(piece)
    room -= piece.length
  }
  return parts
}

/** No part has the table's own name, so that nothing can take it for the whole. */
function partName({ name, parts }: Parted, part: number): string {
  return parts.length > 1 ? `${name}_part_${part}` : name
}

function array(table: Parted): string {
  const { name, parts } = table
  const opening = (array: string) => `static const uint8_t ${array}[] OWN_ROM = {\n`
  if (parts.length === 1) return `${opening(name)}${linesOf(parts[0])}};\n`
  const cuts = parts.map((rows, part) => {
    const start = opening(partName(table, part))
    return `#if OWN_IS_SPLIT\n${part ? `};\n${start}` : `${start}#else\n${opening(name)}`}#endif\n${linesOf(rows)}`
  })
  return `${cuts.join('')}};\n`
}

function finder(table: Parted): string {
  const steps = table.parts.map((rows, part) => {
    const found = `return OWN_ADDRESS(${partName(table, part)}) + at;`
    const isLast = part === table.parts.length - 1
    return isLast ? `  ${found}\n` : `  if (at < ${lengthOf(rows)}) ${found}\n  at -= ${lengthOf(rows)};\n`
  })
  return `#define ${table.name}_length ${lengthOf(table.parts.flat())}
static inline own_address ${table.name}_place(uint32_t at) {\n${steps.join('')}}\n`
}

function linesOf(rows: Rows): string {
  return rows.flatMap((row) => slicesOf(row, BYTES_PER_LINE).map((line) => `  ${line.join()},\n`)).join('')
}

function slicesOf(row: ArrayLike<number>, length: number): Uint8Array[] {
  const bytes = new Uint8Array(row)
  return Array.from({ length: Math.ceil(bytes.length / length) }, (_, at) =>
    bytes.subarray(at * length, (at + 1) * length),
  )
}

function lengthOf(rows: Rows): number {
  return rows.reduce((sum, row) => sum + row.length, 0)
}
