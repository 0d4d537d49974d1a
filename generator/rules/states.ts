// Numbers the states that rules hand back, and refuses those that no table can list. It takes them in
// batches: one call then turns hundreds into bytes, and their look-ups need not wait for one another.
import { describe, type ShortlexError, tooLarge } from '../../runtime/error.ts'
import { isStateLine } from '../../runtime/spaces/rules.ts'
import { grouped } from '../numbers.ts'
import { badDefinition } from '../puzzle/fault.ts'
import { createRegister, withRoom } from './growing.ts'
import { kindOf } from './rules.ts'

const MAX_STATE_BYTES = 1000
const MAX_TEXT_BYTES = 500_000_000

export function endless(place: string, got: string, most: number): ShortlexError {
  return tooLarge(`${place}: got ${got}, expected at most ${grouped(most)}: check that the rules end`)
}

export function createNumbering(maxStates: number) {
  const [encoder, decoder] = [new TextEncoder(), new TextDecoder()]
  const states = createRegister()
  let [bytes, starts, numbers] = [new Uint8Array(0), new Int32Array(0), new Int32Array(0)]

  /** Puts the texts into `bytes`, each with a closing zero. False if one is no text, too long or has a zero. */
  function encode(texts: readonly string[]): boolean {
    if (!texts.every((text) => typeof text === 'string' && text.length <= MAX_STATE_BYTES)) return false
    const joined = `${texts.join('\0')}\0`
    bytes = withRoom(bytes, 3 * joined.length)
    starts = withRoom(starts, joined.length + 1)
    const { written } = encoder.encodeInto(joined, bytes)
    let count = 0
    for (let at = 0; at < written; at++) if (!bytes[at]) starts[++count] = at + 1
    return count === texts.length
  }

  /** The numbers hold until the next call. `placeOf` tells where one of the texts came from. */
  function numberEach(texts: readonly string[], placeOf: (at: number) => string): Int32Array {
    const check = (at: number, length: number) => {
      if (!isStateLine(texts[at])) {
        const advice = texts[at] ? '' : ': leave out a move that is not legal'
        throw badDefinition(
          `${placeOf(at)}: got ${kindOf(texts[at])}, expected one line of printable text${advice}`,
        )
      }
      if (length > MAX_STATE_BYTES) throw endless(placeOf(at), 'a state of more bytes', MAX_STATE_BYTES)
    }
    if (!encode(texts)) for (let at = 0; at < texts.length; at++) check(at, texts[at]?.length)
    let known = states.size
    numbers = withRoom(numbers, texts.length)
    states.numberEach(bytes, starts, texts.length, numbers)
    for (let at = 0; known < states.size; at++) {
      if (numbers[at] < known) continue
      check(at, starts[at + 1] - starts[at] - 1)
      if (++known > maxStates)
        throw endless(placeOf(at), `${grouped(known)} states with ${describe(texts[at])}`, maxStates)
      if (states.starts[known] > MAX_TEXT_BYTES)
        throw endless(placeOf(at), 'states of more bytes in all', MAX_TEXT_BYTES)
    }
    return numbers
  }

  const textOf = (number: number) =>
    decoder.decode(states.bytes.subarray(states.starts[number], states.starts[number + 1] - 1))

  return { states, numberEach, textOf }
}
