// What a program does without a table: a breadth-first search with a Map, on the same rules.
import type { PuzzleRules } from 'shortlex/generator'

/** The moves to the first state that `isEnd`, or null once every state is met. */
export function mapSearch(
  { next }: PuzzleRules,
  start: string,
  isEnd: (state: string) => boolean,
): string[] | null {
  type Step = { from: string; move: string } | undefined
  const steps = new Map<string, Step>([[start, undefined]])
  for (const from of steps.keys()) {
    if (isEnd(from)) {
      const path: string[] = []
      for (let step = steps.get(from); step; step = steps.get(step.from)) path.push(step.move)
      return path.reverse()
    }
    const moves = next(from) as Record<string, string>
    for (const move in moves) if (!steps.has(moves[move])) steps.set(moves[move], { from, move })
  }
  return null
}
