import { hanoiDistance, hanoiMoves, hanoiStateAfter } from '../../../runtime/hanoi/hanoi.ts'
import { formatPegs, PEG_NAMES, parsePegs } from '../../../runtime/hanoi/pegs.ts'
import { atMostOne, digits, EXIT, type Exit, FLAG, parse, TEXT } from '../command.ts'
import { fault } from '../fault.ts'
import { printMoves, spellMove } from '../io/hanoi-moves.ts'
import { print, printJson } from '../io/output.ts'
import { readTimus } from '../io/timus.ts'

/** With no `from`, all disks start on A. */
type Answer = (to: string, from?: string) => void

export async function run(args: string[]): Promise<Exit> {
  const options = { input: TEXT, moves: FLAG, after: TEXT, json: FLAG, show: FLAG }
  const { values, positionals } = parse(args, options, [0, 1, 2], 'at most FROM and TO, each in one argument')
  const { input, moves, json, show } = values
  const after = values.after === undefined ? undefined : BigInt(digits('after', values.after))
  atMostOne({ states: positionals[0], '--input': input })
  atMostOne({ '--moves': moves, '--after': after })
  atMostOne({ '--json': json, '--show': show })

  let answer: Answer = (to, from) =>
    print(`${from === undefined ? hanoiDistance(to) : hanoiDistance(from, to)}\n`)
  if (show) answer = await pictures(after, moves)
  else if (after !== undefined) answer = stateAfter(after, json)
  else if (moves) answer = moveList(json)
  else if (json)
    answer = withStart((from, to) => printJson({ from, to, distance: `${hanoiDistance(from, to)}` }))

  if (positionals.length) answer(positionals[positionals.length - 1], positionals.at(-2))
  else readTimus(input, answer)
  return EXIT.answer
}

/** Fills in the start, and spells both states the standard way. */
function withStart(answer: (from: string, to: string) => void): Answer {
  return (to, from) => {
    const target = parsePegs(to)
    answer(from === undefined ? 'A'.repeat(target.length) : formatPegs(parsePegs(from)), formatPegs(target))
  }
}

function stateAfter(after: bigint, json?: boolean): Answer {
  return withStart((from, to) => {
    const state = hanoiStateAfter(from, to, after)
    if (json) printJson({ from, to, after: `${after}`, state })
    else print(`${state}\n`)
  })
}

function moveList(json?: boolean): Answer {
  let cases = 0

  return withStart((from, to) => {
    if (cases++) {
      if (json)
        throw fault('got a second case, expected one with --moves --json, which has no way to part them')
      print('\n')
    }
    printMoves(hanoiMoves(from, to), json)
  })
}

async function pictures(after: bigint | undefined, moves?: boolean): Promise<Answer> {
  const paintPegs = await (await import('../rest.ts')).pegPainter()
  return withStart((from, to) => {
    if (after !== undefined) {
      const state = hanoiStateAfter(from, to, after)
      return print(`${state}\n${paintPegs(parsePegs(state))}`)
    }
    const pegs = parsePegs(from)
    const path = hanoiMoves(from, to)
    print(`${moves ? '' : `${hanoiDistance(from, to)}\n`}${paintPegs(pegs)}`)
    for (const move of path) {
      pegs[move.disk - 1] = PEG_NAMES.indexOf(move.to)
      print(`${spellMove(move)}\n${paintPegs(pegs, move.disk)}`)
    }
  })
}
