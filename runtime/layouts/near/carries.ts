// The turns in flat arrays. A carry has a row, with an entry for each colour that can stand at its source.
import { startsOf } from './filters.ts'
import type { PieceTables } from './pieces.ts'
import type { Turn } from './turns.ts'

export function tabulateCarries(pieces: PieceTables, turns: readonly (Turn | undefined)[]) {
  const byTurn = turns.map((turn) => (turn ? pieces.carriesOf(turn) : []))
  const carries = byTurn.flat()
  const { colours: row, shows, distances } = pieces
  const [arrivals, gains] = [new Uint8Array(carries.length * row), new Int16Array(carries.length * row)]
  const changes = new Int32Array(2 * carries.length * row)
  carries.forEach(({ source, target, point }, carry) => {
    for (let before = 0, at = carry * row; before < row; before++, at++) {
      const after = shows[point][before]
      arrivals[at] = after
      gains[at] = distances[target][after] - distances[source][before]
      changes[2 * at] = pieces.keys[target][2 * after] ^ pieces.keys[source][2 * before]
      changes[2 * at + 1] = pieces.keys[target][2 * after + 1] ^ pieces.keys[source][2 * before + 1]
    }
  })
  return {
    /** By turn. */
    firstCarries: startsOf(byTurn.map(({ length }) => length)),
    sources: Uint8Array.from(carries, ({ source }) => source),
    targets: Uint8Array.from(carries, ({ target }) => target),
    /** What the target then shows. */
    arrivals,
    /** What that does to the distance, and to both parts of the hash. */
    gains,
    changes,
  }
}
