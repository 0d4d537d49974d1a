// A stored chain is right if it numbers each element of the puzzle's own group exactly once.
import { createMatcher } from '../../runtime/spaces/match.ts'
import { labelledAlphabet } from '../../runtime/text/labels.ts'
import type { Table } from '../../runtime/types.ts'
import { reachOf } from '../puzzle/reach.ts'
import { Disproof } from './disproof.ts'

export function checkChain({ puzzle, chain }: Table): void {
  if (!chain) return
  const reach = reachOf(puzzle)
  const order = chain.reduce((product, { cosets }) => product * BigInt(cosets.length), 1n)
  if (order !== reach.order) {
    throw new Disproof(`the chain has ${order} elements, but the moves make ${reach.order}`)
  }
  chain.forEach(({ cell, cosets }, level) => {
    const fault = (problem: string) => new Disproof(`level ${level} of the chain ${problem}`)
    const later = chain.slice(level + 1).flatMap((next) => next.cosets)
    const images = cosets.flatMap((coset) => cell.map((point) => coset[point]))
    if (!cosets.every((coset) => reach.has(new Uint8Array(coset))))
      throw fault('has a coset that no moves make')
    if (new Set(images).size < images.length) throw fault('sends its cell to one place twice')
    if (!later.every((coset) => cell.every((point) => cell.includes(coset[point]))))
      throw fault('has a cell that later levels move')
  })
  const { solved } = labelledAlphabet(puzzle)
  if (puzzle.blank !== undefined && `${chain[0].cell}` !== `${puzzle.solved?.indexOf(puzzle.blank)}`) {
    throw new Disproof('the chain does not begin with the blank')
  }
  if (createMatcher(chain, solved.length)(solved, solved, 2).length > 1) {
    throw new Disproof('two elements of the chain look alike')
  }
}
