// Small random puzzles of every kind, of a few thousand states at most. A kind and a seed fix the puzzle.
import type { PlainDefinition } from './oracles.ts'

export type Random = (limit: number) => number

/** A linear congruential generator, so that the tests do not lean on the product's own. */
export function randomFrom(seed: number): Random {
  let state = Math.imul((seed + 1) ** 2, 0x9e3779b1)
  return (limit) => {
    state = Math.imul(state, 1664525) + 1013904223
    return Math.floor(((state >>> 0) / 2 ** 32) * limit)
  }
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const left = [...items]
  return items.map(() => left.splice(random(left.length), 1)[0])
}

/** For each position, where its piece comes from, counted from 0, and the twist that it gains. */
type Turn = { source: number; twist: number }[]

/** Positions that exchange pieces, each of which can sit in so many ways. */
type Orbit = [positions: number, ways: number]

const range = (length: number) => Array.from({ length }, (_, at) => at)
const pick = <Item>(items: readonly Item[], random: Random) => items[random(items.length)]
const untwisted = (sources: number[]): Turn => sources.map((source) => ({ source, twist: 0 }))

/** Mostly out of order, and some of them longer than a character. */
const NAMES = ['BAdc', 'zyXW', 'R F2 U F10', 'b aa a2 B1'].map((set) =>
  set.split(set.includes(' ') ? ' ' : ''),
)

function defineTurns(turns: Turn[], ways: number[], reversible: boolean, random: Random): PlainDefinition {
  const names = pick(NAMES, random)
  const spell = (turn: Turn) => turn.map(({ source, twist }) => `${source + 1}${twist ? `+${twist}` : ''}`)
  const inverseOf = (turn: Turn): Turn =>
    turn.map((_, position) => {
      const source = turn.findIndex((entry) => entry.source === position)
      return { source, twist: (ways[position] - turn[source].twist) % ways[position] }
    })
  const moves: Record<string, string> = {}
  turns.forEach((turn, at) => {
    moves[names[at]] = spell(turn).join(' ')
    if (reversible)
      moves[names[at].length > 1 ? `${names[at]}'` : 'pqrs'[at]] = spell(inverseOf(turn)).join(' ')
  })
  return ways.some((count) => count > 1) ? { twists: ways, moves } : { moves }
}

/** The orbits' positions are mixed, so that no orbit is a run of them. */
function randomTurns(orbits: Orbit[], random: Random): { turns: Turn[]; ways: number[]; orbitAt: number[] } {
  const orbitAt = shuffled(
    orbits.flatMap(([positions], orbit) => range(positions).map(() => orbit)),
    random,
  )
  const ways = orbitAt.map((orbit) => orbits[orbit][1])
  const turns = range(2 + random(2)).map(() => {
    const sources = orbits.map((_, orbit) =>
      shuffled(
        range(ways.length).filter((position) => orbitAt[position] === orbit),
        random,
      ),
    )
    return orbitAt.map((orbit, position) => ({
      source: sources[orbit].pop() ?? position,
      twist: random(2) * random(ways[position]),
    }))
  })
  return { turns, ways, orbitAt }
}

/** A cycle of all pieces and a swap of two neighbours in it reach every order. */
function numbered(random: Random, reversible: boolean): PlainDefinition {
  const ring = shuffled(range(3 + random(4)), random)
  const rotate = ring.map((_, position) => ring[(ring.indexOf(position) + 1) % ring.length])
  const swap = ring.map((_, position) => ring[[1, 0][ring.indexOf(position)]] ?? position)
  const turns = [rotate, swap, shuffled(ring, random)].slice(0, 2 + random(2)).map(untwisted)
  return defineTurns(turns, new Array(ring.length).fill(1), reversible, random)
}

/** Pieces that stay in their rows, while the rows may change places. */
function subgroup(random: Random, reversible: boolean): PlainDefinition {
  const [rows, columns] = pick(
    [
      [2, 3],
      [3, 2],
      [4, 2],
      [2, 4],
      [3, 3],
      [5, 2],
    ],
    random,
  )
  const turns = range(2 + random(2)).map(() =>
    shuffled(range(rows), random).flatMap((row) =>
      shuffled(range(columns), random).map((at) => at * rows + row),
    ),
  )
  const byColumns = (turn: number[]) =>
    turn.map((_, at) => turn[(at % rows) * columns + Math.floor(at / rows)])
  return defineTurns(
    turns.map(byColumns).map(untwisted),
    new Array(rows * columns).fill(1),
    reversible,
    random,
  )
}

// biome-ignore format: a puzzle a line
const TWISTED: Orbit[][] = [
  [[4, 3]],
  [[3, 4]],
  [[3, 3], [2, 2]],
  [[3, 2], [3, 1], [1, 5]],
  [[2, 3], [2, 2], [3, 1]],
  [[4, 2], [1, 3], [1, 1]],
]

function twists(random: Random, reversible: boolean): PlainDefinition {
  const { turns, ways } = randomTurns(pick(TWISTED, random), random)
  return defineTurns(turns, ways, reversible, random)
}

/** A twisted puzzle by its stickers. Colours repeat, but each piece has a run of them that is its own. */
function stickers(random: Random, reversible: boolean): PlainDefinition {
  const { turns, ways } = randomTurns(pick(TWISTED, random), random)
  const places = shuffled(
    ways.flatMap((count, position) => range(count).map((side) => ({ position, side }))),
    random,
  )
  const stickerTurns = turns.map((turn) =>
    places.map(({ position, side }) => {
      const { source, twist } = turn[position]
      return places.findIndex(
        (from) => from.position === source && from.side === (side + twist) % ways[source],
      )
    }),
  )
  return {
    ...defineTurns(stickerTurns.map(untwisted), new Array(places.length).fill(1), reversible, random),
    solved: places.map(({ position, side }) => 'WOGRBYP'[(position + side) % 7]).join(' '),
  }
}

// biome-ignore format: a puzzle a line
const ALIKE: Orbit[][] = [
  [[8, 1]],
  [[5, 2]],
  [[4, 3]],
  [[5, 1], [4, 1]],
  [[4, 2], [4, 1]],
  [[3, 3], [3, 2]],
]

/** Three labels, which different orbits share. The twists of one of them do not show. */
function alike(random: Random, reversible: boolean): PlainDefinition {
  const { turns, ways } = randomTurns(pick(ALIKE, random), random)
  const labels = pick(['x y z', 'red green blue', '0 1 2'], random).split(' ')
  const pieces = ways.map((count) => {
    const label = pick(labels, random)
    const twist = random(2) * random(count)
    return count > 1 && label === labels[0] ? `${label}?` : twist ? `${label}+${twist}` : label
  })
  return { ...defineTurns(turns, ways, reversible, random), solved: pieces.join(' ') }
}

const BOARDS = ['###/###', '##/##/##', '###/###/.#.', '##./###/.##', '###/#.#/###', '####/##..', '##.#/##.#']

/** The blank may lack a direction, which makes another one-way. The last board has a part that it never enters. */
function sliding(random: Random, reversible: boolean, tiles = '1234567'): PlainDefinition {
  const board = pick(BOARDS, random)
  const size = board.split('#').length - 1
  const positions = random(2) ? range(size).reverse() : shuffled(range(size), random)
  const grid = board
    .split('/')
    .map((row) => [...row].map((cell) => (cell === '#' ? 1 + (positions.pop() ?? 0) : null)))
  const directions = shuffled(['down', 'left', 'right', 'up'], random).slice(reversible ? 0 : random(2))
  const nameOf = random(2) ? (direction: string) => direction[0] : (direction: string) => direction
  return {
    solved: shuffled(['_', ...tiles.slice(0, size - 1)], random).join(' '),
    blank: '_',
    grid,
    moves: Object.fromEntries(directions.map((direction) => [nameOf(direction), direction])),
  }
}

const MAKERS = {
  numbered,
  subgroup,
  twists,
  stickers,
  alike,
  sliding,
  'sliding to solved': (random, reversible) => ({ ...sliding(random, reversible), targets: 'solved' }),
  'alike tiles': (random, reversible) => sliding(random, reversible, 'aabbcca'),
} satisfies Record<string, (random: Random, reversible: boolean) => PlainDefinition>

export type Kind = keyof typeof MAKERS
export const KINDS = Object.keys(MAKERS) as Kind[]

/** With an even seed every move has its inverse, as the `depths` layout needs. */
export function randomPuzzle(kind: Kind, seed: number): PlainDefinition {
  return MAKERS[kind](randomFrom(seed * KINDS.length + KINDS.indexOf(kind)), seed % 2 === 0)
}

export function layoutsFor(seed: number): ('linked' | 'packed' | 'depths')[] {
  return seed % 2 === 0 ? ['linked', 'packed', 'depths'] : ['linked', 'packed']
}
