import { invert } from '../../runtime/permutation.ts'
import { generatorsOf } from '../../runtime/points.ts'
import { codeBits } from '../../runtime/table/format.ts'
import type { Table } from '../../runtime/types.ts'
import { relayout } from '../relayout.ts'

const BYTES_PER_LINE = 24

/** A C99 header that holds a packed table and a reader for it. */
export function cHeader(table: Table, name: string): string {
  const { puzzle, depthCounts, codes } = relayout(table, 'packed')
  const NAME = name.toUpperCase()
  const inverses = generatorsOf(puzzle).flatMap((move) => [...invert(move)])
  return `#ifndef SHORTLEX_${name}_H
#define SHORTLEX_${name}_H

#include <stddef.h>
#include <stdint.h>

#define ${NAME}_PIECES ${puzzle.pieces}
#define ${NAME}_MOVE_COUNT ${puzzle.moves.length}
/* No answer is longer than this. */
#define ${NAME}_MAX_LENGTH ${Math.max(1, depthCounts.length - 1)}

#define ${NAME}_BAD_STATE (-1)
#define ${NAME}_UNREACHABLE (-2)
#define ${NAME}_BUFFER_TOO_SMALL (-3)

/* To keep the tables in program memory, define these two before including this file. */
#if defined(__AVR__) && !defined(SHORTLEX_ROM) && !defined(SHORTLEX_READ)
#include <avr/pgmspace.h>
#define SHORTLEX_ROM PROGMEM
#define SHORTLEX_READ(address) pgm_read_byte(address)
#endif
#ifndef SHORTLEX_ROM
#define SHORTLEX_ROM
#endif
#ifndef SHORTLEX_READ
#define SHORTLEX_READ(address) (*(address))
#endif

#if defined(__AVR__) && ${codes.length} > 32767
#error "This table is larger than the 32 KiB that avr-gcc allows an array."
#endif

/* In UTF-8. */
static const char *const ${name}_move_names[${NAME}_MOVE_COUNT] = {
${puzzle.moves.map((move) => `  ${stringLiteral(move.name)},`).join('\n')}
};

static const uint8_t ${name}_inverses[] SHORTLEX_ROM = {
${byteLines(Uint8Array.from(inverses), puzzle.pieces)}
};

static const uint8_t ${name}_codes[] SHORTLEX_ROM = {
${byteLines(codes, BYTES_PER_LINE)}
};

/* Writes the shortest, lexicographically smallest way from one state to another into moves, as
 * indexes into ${name}_move_names. Pieces count from 1. Returns the length, or a negative constant. */
static inline int ${name}_solve(const uint8_t *from, const uint8_t *to, uint8_t *moves, size_t capacity) {
  enum { code_bits = ${codeBits(puzzle, 'packed', 0)} };
  uint8_t labels[${NAME}_PIECES], state[${NAME}_PIECES];
  unsigned in_from = 0, in_to = 0;
  int i, j, length;
  (void)${name}_move_names;

  for (i = 0; i < ${NAME}_PIECES; i++) {
    if (from[i] < 1 || from[i] > ${NAME}_PIECES || to[i] < 1 || to[i] > ${NAME}_PIECES) return ${NAME}_BAD_STATE;
    in_from |= 1u << (from[i] - 1);
    in_to |= 1u << (to[i] - 1);
    labels[from[i] - 1] = (uint8_t)i;
  }
  if ((in_from & in_to) != (1u << ${NAME}_PIECES) - 1) return ${NAME}_BAD_STATE;
  for (i = 0; i < ${NAME}_PIECES; i++) state[i] = labels[to[i] - 1];

  for (length = 0; length <= ${NAME}_MAX_LENGTH; length++) {
    uint32_t rank = 0, bit; /* An int may have only 16 bits. */
    int code;
    for (i = 0; i < ${NAME}_PIECES; i++) {
      rank *= (uint8_t)(${NAME}_PIECES - i);
      for (j = i + 1; j < ${NAME}_PIECES; j++) rank += state[j] < state[i];
    }
    if (rank == 0) return length;
    bit = rank * code_bits;
    code = (SHORTLEX_READ(&${name}_codes[bit / 8]) >> (bit % 8)) & ((1 << code_bits) - 1);
    if (code == 0) break;
    if ((size_t)length == capacity) return ${NAME}_BUFFER_TOO_SMALL;
    moves[length] = (uint8_t)(code - 1);
    for (i = 0; i < ${NAME}_PIECES; i++) {
      state[i] = SHORTLEX_READ(&${name}_inverses[(code - 1) * ${NAME}_PIECES + state[i]]);
    }
  }
  return ${NAME}_UNREACHABLE;
}

#endif
`
}

/** Octal escapes end after three digits, where a hexadecimal one would swallow the next letter. */
function stringLiteral(text: string): string {
  const spell = (byte: string) => `\\${byte.charCodeAt(0).toString(8).padStart(3, '0')}`
  return `"${String.fromCharCode(...new TextEncoder().encode(text)).replace(/[^\w'+-]/g, spell)}"`
}

function byteLines(bytes: Uint8Array, perLine: number): string {
  const lines: string[] = []
  for (let at = 0; at < bytes.length; at += perLine)
    lines.push(`  ${bytes.subarray(at, at + perLine).join()},`)
  return lines.join('\n')
}
