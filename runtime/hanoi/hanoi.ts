// A shortest path leaves alone the large disks that are already in place. The largest disk that is
// not, the pivot, can only move while all smaller ones stand in one tower on the third peg. So the
// path gathers that tower, moves the pivot, and scatters the tower into the target. Sometimes it
// is shorter to move the pivot twice, by way of the third peg, with the whole tower crossing between.
import { badArgument } from '../arguments.ts'
import { describe, ShortlexError } from '../error.ts'
import { formatPegs, PEG_NAMES, parsePegs } from './pegs.ts'

export type Peg = 'A' | 'B' | 'C'

export interface HanoiMove {
  /** Disk 1 is the smallest. */
  disk: number
  from: Peg
  to: Peg
}

interface Route {
  start: Uint8Array
  target: Uint8Array
  /** -1 where the states are equal. */
  pivot: number
  /** The pegs that the pivot moves to: one, or two. */
  stops: number[]
  length: bigint
}

/** The fewest moves from all disks on A to `state`, or from `state` to `to`. */
export function hanoiDistance(state: string, to?: string): bigint {
  if (to !== undefined) return planRoute(state, to).length
  const pegs = parsePegs(state)
  return towerDistance(pegs, pegs.length, 0)
}

/** A shortest path, one move at a time. Of two shortest paths, the one that moves the pivot once. */
export function hanoiMoves(from: string, to: string): Generator<HanoiMove, void> {
  return followRoute(planRoute(from, to))
}

/** The state after the first `moves` moves of `hanoiMoves(from, to)`, found without making them. */
export function hanoiStateAfter(from: string, to: string, moves: bigint | number): string {
  const { start, target, pivot, stops, length } = planRoute(from, to)
  checkMoveNumber(moves, length)
  if (pivot < 0) return formatPegs(start)

  // Gathering a tower is scattering it, played backwards.
  let tower = aside(start[pivot], stops[0])
  let sinceGathered = BigInt(moves) - towerDistance(start, pivot, tower)
  if (sinceGathered <= 0n) return formatPegs(scatter(tower, start, pivot, -sinceGathered))

  if (stops.length === 2) {
    const crossing = 1n << BigInt(pivot)
    if (sinceGathered <= crossing) {
      const crossed = start.slice().fill(start[pivot], 0, pivot)
      crossed[pivot] = stops[0]
      return formatPegs(scatter(tower, crossed, pivot, sinceGathered - 1n))
    }
    sinceGathered -= crossing
    tower = start[pivot]
  }
  return formatPegs(scatter(tower, target, pivot, sinceGathered - 1n))
}

function checkMoveNumber(moves: bigint | number, length: bigint): void {
  const show = (value: bigint) => (value >> 256n > 0n ? `about 2^${value.toString(2).length}` : value)
  const expected = () => `expected a move from 0 to ${show(length)}`
  if (typeof moves !== 'bigint' && !Number.isSafeInteger(moves)) {
    throw badArgument(`got ${describe(moves)}, ${expected()}, as a bigint or a safe integer`)
  }
  if (moves < 0 || moves > length) throw badArgument(`got ${show(BigInt(moves))}, ${expected()}`)
}

function planRoute(from: string, to: string): Route {
  const start = parsePegs(from)
  const target = parsePegs(to)
  if (start.length !== target.length) {
    throw new ShortlexError(
      'BAD_STATE',
      `got ${start.length} and ${target.length} disks, expected as many in both`,
    )
  }
  let pivot = start.length - 1
  while (pivot >= 0 && start[pivot] === target[pivot]) pivot--
  if (pivot < 0) return { start, target, pivot, stops: [], length: 0n }

  const home = start[pivot]
  const goal = target[pivot]
  const third = aside(home, goal)
  const once = towerDistance(start, pivot, third) + 1n + towerDistance(target, pivot, third)
  const twice =
    towerDistance(start, pivot, goal) + (1n << BigInt(pivot)) + 1n + towerDistance(target, pivot, home)
  return twice < once
    ? { start, target, pivot, stops: [third, goal], length: twice }
    : { start, target, pivot, stops: [goal], length: once }
}

/** Where the smaller disks must stand for a disk to get from one peg to another, or to stay. */
function aside(from: number, to: number): number {
  return (6 - from - to) % 3
}

/** The moves between the smallest `disks` of a state and one tower of them on `peg`. */
function towerDistance(state: Uint8Array, disks: number, peg: number): bigint {
  // A disk that must move costs 2^disk: one bit. Adding big integers would take quadratic time,
  // so the bits are written out as digits and read once.
  let digits = '0x0'
  for (let disk = disks - 1, bits = 0; disk >= 0; disk--) {
    bits = bits * 2 + +(state[disk] !== peg)
    peg = aside(state[disk], peg)
    if (disk % 28 === 0) {
      digits += bits.toString(16).padStart(7, '0')
      bits = 0
    }
  }
  return BigInt(digits)
}

/** Rewrites the smallest `disks` of `state` as they stand `moves` moves from a tower on `peg` to it. */
function scatter(peg: number, state: Uint8Array, disks: number, moves: bigint): Uint8Array {
  const bits = moves.toString(2).padStart(disks, '0')
  // Once a disk is found still waiting, the smaller ones are on their way to this peg to free it.
  let clearing: number | undefined
  for (let disk = disks - 1; disk >= 0; disk--) {
    const goal = clearing ?? state[disk]
    const moved = bits[disks - 1 - disk] === '1'
    state[disk] = moved ? goal : peg
    if (moved) peg = aside(peg, goal)
    else if (goal !== peg) clearing = aside(peg, goal)
  }
  return state
}

function* followRoute({ start: pegs, target, pivot, stops }: Route): Generator<HanoiMove, void> {
  const goals = new Uint8Array(pegs.length)
  for (let largest = pivot; largest >= 0; largest--) {
    for (const stop of largest === pivot ? stops : [target[largest]]) {
      goals[largest] = stop
      // Each disk's goal is to clear the way for the next larger one, and the smallest disk that
      // is off its goal moves. That takes `disk` steps, once in 2^disk moves: constant on average.
      for (let disk = largest; pegs[largest] !== stop; ) {
        for (; disk > 0; disk--) goals[disk - 1] = aside(pegs[disk], goals[disk])
        while (pegs[disk] === goals[disk]) disk++
        yield { disk: disk + 1, from: PEG_NAMES[pegs[disk]] as Peg, to: PEG_NAMES[goals[disk]] as Peg }
        pegs[disk] = goals[disk]
      }
    }
  }
}
