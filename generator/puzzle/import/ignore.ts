// ksolve's `Ignore` marks with a 1 the positions where it does not look at the piece, or at its twist.
// A definition says that of pieces instead: those that belong there look alike, or show no twist.
import { describe } from '../../../runtime/error.ts'
import { fault, HIDDEN, type Parts, type Sets } from './foreign.ts'

export function applyIgnore(where: string, ignored: Parts, solved: Parts, sets: Sets): void {
  for (const [name, set] of sets) {
    const marks = ignored.get(set)
    if (!marks) continue
    const before = solved.get(set) ?? { pieces: [...marks.pieces.keys()], twists: marks.pieces.map(() => 0) }
    const alike = new Set(before.pieces.filter((_, at) => marks.pieces[at]))
    const [label] = alike
    const pieces = before.pieces.map((piece) => (alike.has(piece) ? label : piece))
    const twists = before.twists.map((twist, at) => (marks.twists[at] ? HIDDEN : twist))

    // Pieces that may change places must be ignored in the same way, or the goal is more than one state.
    const hidden = new Set(pieces.filter((_, at) => set.twists > 1 && twists[at] === HIDDEN))
    const odd = pieces.findIndex(
      (piece, at) =>
        (alike.size > 1 && piece === label && !marks.pieces[at]) ||
        (hidden.has(piece) && twists[at] !== HIDDEN),
    )
    if (odd >= 0) {
      throw fault(
        where,
        `position ${odd + 1} of ${describe(name)} ignored less than one that it may change pieces with`,
        'the same marks for both',
      )
    }
    solved.set(set, { pieces, twists })
  }
}
