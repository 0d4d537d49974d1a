// Tells a player what to change in a state that a solver refused.
import type { Solver } from 'shortlex/table'

const WORD = /[^\s,;/+\-?()[\]{}]+/g

/** Offers the nearest spellings that the solver takes or, if there is none, its own reason. */
export function adviceFor(solver: Solver, typed: string, reason: string): string {
  function isState(text: string): boolean {
    try {
      solver.apply(text, [])
      return true
    } catch {
      return false
    }
  }

  const text = typed.trim()
  const recased = text.replace(WORD, (word) => recase(word, solver.solved))
  if (isState(recased)) return `Capitals and small letters differ: write ${recased}.`
  const groups = recased.split(/[\s,;]+/)
  const [asDrawn, inOrder] = [groups.join('/'), groups.join('')]
  if (isState(asDrawn) && isState(inOrder))
    return `Write ${asDrawn} for the rows as drawn, or ${inOrder} for the pieces in order.`
  return `${reason[0].toUpperCase()}${reason.slice(1)}.`
}

/** A word is one label, or several of one character each. */
function recase(word: string, solved: string): string {
  const like = (text: string, labels: string[]) =>
    labels.includes(text) ? text : labels.find((label) => label.toLowerCase() === text.toLowerCase())
  return (
    like(word, solved.match(WORD) ?? []) ?? word.replace(/./gu, (char) => like(char, [...solved]) ?? char)
  )
}
