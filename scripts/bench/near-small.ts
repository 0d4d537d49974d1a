// `near` in 16 KiB: as a JavaScript export, and on a simulated ATmega328P.
import { gzipSync } from 'node:zlib'
import { loadTable, sample } from 'shortlex/table'
import { $, fs, path } from 'zx'
import { times } from './inputs.ts'
import { median, type Row, type Timing } from './report.ts'
import { CLI } from './time-process.ts'

const { PEERS } = process.env
const shortlex = CLI.split(' ')
const STARTS = 21
/** The chip's timer counts every 1,024th cycle of 16 MHz. */
const TICK_SECONDS = 1024 / 16e6
const STATES_ON_CHIP = 100

/** From the import to the first answer, inside a new process. The state is a typical one, 9 moves from solved. */
function firstAnswer(): Timing {
  $.sync`${shortlex} export --puzzle pocket-cube --max-bytes 16K --language js --output near-cube.mjs`
  const csTimer = JSON.stringify(path.resolve(PEERS ?? '', 'node_modules/cstimer_module'))
  const timed = (work: string) =>
    `const start = performance.now()\n${work}\nconsole.log(performance.now() - start)\n`
  const [state] = sample(loadTable(fs.readFileSync('pocket-cube.packed')), { depth: 9, seed: 'first' })
  fs.writeFileSync('near-first.mjs', timed(`;(await import('./near-cube.mjs')).default.solve('${state}')`))
  fs.writeFileSync('near-first.cjs', timed(`require(${csTimer}).getScramble('222o')`))
  const rounds = times(STARTS, () =>
    ['mjs', 'cjs'].map((kind) =>
      kind === 'mjs' || PEERS ? Number($.sync`node near-first.${kind}`) / 1000 : 0,
    ),
  )
  const [seconds, baseline] = [0, 1].map((side) => median(rounds.map((round) => round[side])))
  return { seconds, baseline, gzippedKib: gzipSync(fs.readFileSync('near-cube.mjs')).length / 1024 }
}

/** `deepest` is the average over the last depths, and `hardest` the worst of those whose answers the search meets last. */
function onChip(name: string, kind: 'average' | 'deepest' | 'hardest'): Timing {
  const whole = loadTable(fs.readFileSync(`${name}.packed`))
  const { depthCounts } = whole.table
  const minDepth = depthCounts.findLastIndex((count) => count >= STATES_ON_CHIP)
  const count = depthCounts.slice(minDepth).reduce((sum, states) => sum + states)
  const keyOf = (state: string) => `${whole.distance(state)} ${whole.solve(state)}`
  const states =
    kind !== 'hardest'
      ? sample(whole, { minDepth: kind === 'deepest' ? minDepth : 0, count: STATES_ON_CHIP, seed: 'chip' })
      : sample(whole, { minDepth, count })
          .sort((a, b) => (keyOf(a) < keyOf(b) ? 1 : -1))
          .slice(0, STATES_ON_CHIP)
  const colours = [...new Set(whole.solved)]
  const rows = states.map((state) => `{${Array.from(state, (colour) => colours.indexOf(colour) + 1)}}`)
  fs.writeFileSync(
    'program.h',
    `#include "near-chip.h"
    static const uint8_t states[][PUZZLE_PIECES] PROGMEM = {${rows}};
    static void program(void) {
      TCCR1B = _BV(CS12) | _BV(CS10);
      for (uint8_t at = 0; at < ${rows.length}; at++) {
        uint8_t state[PUZZLE_PIECES], moves[PUZZLE_MAX_LENGTH];
        memcpy_P(state, states[at], sizeof state);
        TCNT1 = 0;
        const int length = puzzle_solve(state, NULL, moves, sizeof moves);
        const uint16_t result[] = {TCNT1, length};
        put_hex(result, sizeof result);
      }
    }\n`,
  )
  $.sync`${shortlex} export --puzzle ${name} --max-bytes 16K --language c --name puzzle --output near-chip.h`
  $.sync`avr-gcc -mmcu=atmega328p -Os -I. ../test/fixtures/avr.c -o near.elf`
  const { stderr } = $.sync({ quiet: true })`simavr -m atmega328p -f 16000000 near.elf`
  const lines = Array.from(stderr.matchAll(/<([\da-f]+)>/g), ([, hex]) => Buffer.from(hex, 'hex'))
  const seconds = states.map((state, at) => {
    if (lines[at].readInt16LE(2) !== whole.distance(state))
      throw new Error(`the chip is wrong about ${state}`)
    return lines[at].readUInt16LE() * TICK_SECONDS
  })
  const average = seconds.reduce((sum, time) => sum + time) / seconds.length
  return {
    seconds: kind === 'hardest' ? Math.max(...seconds) : average,
    ramBytes: lines[states.length].readUInt16LE(),
  }
}

export const NEAR_SMALL: Row[] = [
  {
    name: 'import and first answer, exported pocket cube',
    against: 'csTimer',
    target: 1 / 4,
    time: firstAnswer,
  },
  ...['pocket-cube', 'eight-puzzle'].flatMap((name) =>
    (['average', 'deepest', 'hardest'] as const).map((kind) => ({
      name: `\`${name}\` on an ATmega328P, ${kind}`,
      targetSeconds: kind === 'average' ? 0.1 : 1,
      targetRamBytes: 512,
      time: () => onChip(name, kind),
    })),
  ),
]
