// From a puzzle's moves to the stabiliser chain that its table stores. The chain places the pieces first
// and twists them last, because the search is quickest when the last levels are many and small.

import { type Cell, cellsOf } from '../../runtime/cells.ts'
import { compose, identity, invert, orbitOf, type Permutation, swapped } from '../../runtime/permutation.ts'
import { generatorsOf, slidesOf } from '../../runtime/points.ts'
import type { Chain } from '../../runtime/spaces/chain.ts'
import type { Look } from '../../runtime/text/alphabet.ts'
import { labelledAlphabet } from '../../runtime/text/labels.ts'
import type { Level, Puzzle } from '../../runtime/types.ts'
import { tailOf, WORD_STATES } from '../tail.ts'
import { createGroup, type Group, type Stage } from './group.ts'

/** All the permutations that moves can make. In a sliding puzzle, those that start with the blank at home. */
export interface Reach {
  readonly order: bigint
  has(element: Permutation): boolean
  /** How many cosets the chain holds. */
  readonly cosets: number
  chain(): Chain
}

export function reachOf(puzzle: Puzzle): Reach {
  const { solved } = labelledAlphabet(puzzle)
  return puzzle.blank === undefined ? groupReach(generatorsOf(puzzle), solved) : slidingReach(puzzle, solved)
}

function groupReach(generators: Permutation[], look: Look): Reach {
  const cells = inMatchingOrder(cellsOf(generators), generators, look)
  const groupOn = (order: Cell[]) =>
    createGroup(
      generators,
      order.length < generators[0].length ? [order, order.flat().map((point) => [point])] : [order],
    )
  const group = groupOn(cells)
  return {
    ...group,
    cosets: group.stages.reduce((sum, { cosets }) => sum + cosets.size, 0),
    chain() {
      const chain = chainOf(group)
      const word = tailOf(chain, WORD_STATES).order
      if (word > WORD_STATES / 4 || group.order <= WORD_STATES ** 2) return chain
      const other = chainOf(groupOn(shortOrbitsFirst(cells, chain)))
      return tailOf(other, WORD_STATES).order > word ? other : chain
    },
  }
}

/** A chain that ends 16, 3 may well have a twin that ends 3, 16, and fills a word better. */
function shortOrbitsFirst(cells: Cell[], chain: Chain): Cell[] {
  const cosets = chain.slice(-2).flatMap((level) => level.cosets)
  const head = chain.slice(0, -2).map(({ cell }) => cell[0])
  const lengthOf = ([point]: Cell) => (head.includes(point) ? 0 : orbitOf(point, cosets).length)
  return cells.toSorted((first, second) => lengthOf(first) - lengthOf(second))
}

function slidingReach(puzzle: Puzzle, look: Look): Reach {
  const { pieces, solved = [], blank = '' } = puzzle
  const home = solved.indexOf(blank)
  // One-way slides make no group, so each counts with its way back.
  const slides = [...slidesOf(puzzle), ...slidesOf(puzzle, true)]
  const waysOut = new Map([[home, identity(pieces)]])
  const roundTrips = [identity(pieces)]
  for (const [place, way] of waysOut) {
    for (const next of new Set(slides.map((slide) => slide[place]).filter((next) => next >= 0))) {
      const longer = swapped(way, place, next)
      const known = waysOut.get(next)
      if (!known) waysOut.set(next, longer)
      else if (place < next) roundTrips.push(compose(invert(known), longer))
    }
  }
  const trips = groupReach(roundTrips, look)
  return {
    order: BigInt(waysOut.size) * trips.order,
    has(element) {
      const way = waysOut.get(element[home])
      return !!way && trips.has(compose(invert(way), element))
    },
    cosets: waysOut.size + trips.cosets,
    chain: () => [
      { cell: [home], cosets: Array.from(waysOut.values(), (way) => [...way]) },
      ...trips.chain(),
    ],
  }
}

/** An orbit of one colour gives the matcher no clue, so its cells come after those that settle it. */
function inMatchingOrder(cells: Cell[], generators: Permutation[], look: Look): Cell[] {
  const isBlind = (point: number) => orbitOf(point, generators).every((other) => look[other] === look[point])
  const places = new Map(cells.map((cell) => [cell, cell[0] + (isBlind(cell[0]) ? look.length : 0)]))
  return cells.toSorted((first, second) => (places.get(first) ?? 0) - (places.get(second) ?? 0))
}

/** Takes the least element of each coset, so the chain depends on the group alone and not on its moves. */
function chainOf({ stages }: Group): Level[] {
  const lessen = (element: Permutation, { cell, cosets, places }: Stage) => {
    const placeAfter = (coset: Permutation) => places[element[coset[cell[0]]]]
    const choices = Array.from(cosets.values(), ({ coset }) => coset)
    return compose(
      element,
      choices.reduce((least, other) => (placeAfter(other) < placeAfter(least) ? other : least)),
    )
  }
  return stages.map(({ cell, cosets }, at) => ({
    cell,
    cosets: [...cosets]
      .sort(([a], [b]) => a - b)
      .map(([, { coset }]) => [...stages.slice(at + 1).reduce(lessen, coset)]),
  }))
}
