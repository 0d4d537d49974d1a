// The row that runs on a simulated chip, with the programs that the platform tests use.
import { loadTable } from 'shortlex/table'
import { $, fs } from 'zx'
import type { Row, Timing } from './report.ts'
import { CLI } from './time-process.ts'

const FIXTURES = '../test/fixtures'
const HERTZ = 16e6

/** The hardest state of a pocket cube. The time is the chip's own: a real card's bus would add to it. */
function solveFromCard(layout: string): Timing {
  const file = `pocket-cube.${layout}`
  const { table, solved, path } = loadTable(fs.readFileSync(file))
  const [state] = table.hardest
  const colours = [...new Set(solved)]
  fs.writeFileSync(
    'program.h',
    `#include "card-cube.h"
    #include "card.h"
    static void program(void) {
      uint8_t state[] = {${Array.from(state, (colour) => colours.indexOf(colour) + 1)}}, moves[PUZZLE_MAX_LENGTH];
      put_hex(moves, puzzle_solve(state, NULL, moves, sizeof moves));
    }\n`,
  )
  $.sync`${CLI.split(' ')} export --table ${file} --language c --external --name puzzle --output card-cube.h`
  $.sync`avr-gcc -mmcu=atmega328p -Os -I. -I${FIXTURES} ${FIXTURES}/avr.c -o card.elf`
  $.sync`gcc -O2 ${FIXTURES}/card.c -lsimavr -o card`
  const { stdout, stderr } = $.sync({ quiet: true })`./card atmega328p card.elf ${file}`
  const [moves, ram] = Array.from(stderr.matchAll(/<(\w+)>/g), ([, hex]) => Buffer.from(hex, 'hex'))
  const answer = Array.from(moves, (move) => table.puzzle.moves[move]?.name)
  if (`${answer}` !== `${path(state)}`)
    throw new Error(`the chip answered ${answer}, expected ${path(state)}`)
  return { seconds: Number(stdout.match(/(\d+) cycles/)?.[1]) / HERTZ, ramBytes: ram.readUInt16LE() }
}

export const FIRMWARE: Row[] = ['packed', 'depths'].map((layout) => ({
  name: `one pocket cube answer from an external file, ${layout}`,
  targetRamBytes: 512,
  time: () => solveFromCard(layout),
}))
