// The JSON format of cubing.js.
import { describe, printable } from '../../../runtime/error.ts'
import { parseJson } from '../json.ts'
import {
  addSet,
  type ForeignPuzzle,
  fault,
  findSet,
  HIDDEN,
  type Part,
  type Parts,
  type PieceSet,
  readPieces,
  readRow,
  type Sequence,
  type Sets,
} from './foreign.ts'

type Fields = Record<string, unknown>
type PartReader = (where: string, fields: Fields, set: PieceSet) => Part

export function readKPuzzle(text: string): ForeignPuzzle {
  const {
    name,
    orbits,
    defaultPattern,
    moves: writtenMoves,
    derivedMoves = {},
  } = asFields('the file', parseJson(text))
  if (!Array.isArray(orbits)) {
    const hint = orbits === undefined && writtenMoves ? ': this may be a definition already' : ''
    throw fault('orbits', describe(orbits), `an array, as in a KPuzzle file${hint}`)
  }
  const sets: Sets = new Map()
  for (const [index, orbit] of orbits.entries()) {
    const where = `orbits[${index}]`
    const { orbitName, numPieces, numOrientations } = asFields(where, orbit)
    addSet(sets, where, orbitName, numPieces, numOrientations)
  }

  function readParts(where: string, written: unknown, readPart: PartReader): Parts {
    const parts = members(where, written)
    const listed = parts.filter(([, name]) => sets.has(name))
    // cubing.js reads only the listed orbits. Where one of them is missing, another name may be a slip for it.
    return new Map(
      (listed.length === sets.size ? listed : parts).map(([where, name, part]) => {
        const set = findSet(sets, where, name)
        return [set, readPart(where, asFields(where, part), set)]
      }),
    )
  }
  const solved = readParts('defaultPattern', defaultPattern, readPattern)
  const moves: ForeignPuzzle['moves'] = new Map()
  for (const [where, name, written] of members('moves', writtenMoves)) {
    moves.set(name, readParts(where, written, readTransformation))
  }
  for (const [where, name, algorithm] of members('derivedMoves', derivedMoves)) {
    if (moves.has(name)) throw fault(where, `${describe(name)} twice`, 'a new name for the move')
    moves.set(name, readSequence(where, algorithm))
  }
  return { name: typeof name === 'string' ? name : undefined, sets, solved, moves }
}

function readPattern(where: string, { pieces, orientation, orientationMod }: Fields, set: PieceSet): Part {
  const twists = readRow(`${where}.orientation`, orientation, set, 0, set.twists - 1)
  const moduli = orientationMod ? readRow(`${where}.orientationMod`, orientationMod, set, 0, set.twists) : []
  for (const [position, modulus] of moduli.entries()) {
    if (modulus === 1) twists[position] = HIDDEN
    else if (modulus % set.twists) {
      throw fault(`${where}.orientationMod`, `${modulus}`, '0 or 1: a twist shows in full or not at all')
    }
  }
  return { pieces: readPieces(`${where}.pieces`, pieces, set, 0, false), twists }
}

function readTransformation(where: string, { permutation, orientationDelta }: Fields, set: PieceSet): Part {
  const pieces = readPieces(`${where}.permutation`, permutation, set, 0, true)
  const deltas = readRow(`${where}.orientationDelta`, orientationDelta, set, 1 - set.twists, set.twists - 1)
  return { pieces, twists: deltas.map((delta) => (delta + set.twists) % set.twists) }
}

function readSequence(where: string, algorithm: unknown): Sequence {
  if (typeof algorithm !== 'string') throw fault(where, describe(algorithm), 'moves in quotes')
  const withoutCommentsAndPauses = algorithm.replace(/\/\/.*|\./g, ' ')
  const tokens = withoutCommentsAndPauses.match(/[([,:]|[)\]]\d*'?|[^\s()[\],:]+/g) ?? []
  // Nothing marks an alias but that it is one move, or the inverse of one.
  return { where, tokens, isAlias: tokens.length === 1 && !/\d'?$/.test(tokens[0]) }
}

function members(where: string, value: unknown): [where: string, key: string, value: unknown][] {
  return Object.entries(asFields(where, value)).map((entry) => [`${where}.${printable(entry[0])}`, ...entry])
}

function asFields(where: string, value: unknown): Fields {
  if (typeof value !== 'object' || !value || Array.isArray(value))
    throw fault(where, describe(value), 'an object')
  return value as Fields
}
