// Baseline: the Magic Board as it is usually solved in JavaScript. It checks no input.
const MOVES = Object.entries({ A: '87654321', B: '41236785', C: '17245368' })

export function boardMap(): (from: string, to: string) => string | undefined {
  const answers = new Map([['12345678', '']])
  for (const [board, answer] of answers) {
    for (const [name, move] of MOVES) {
      const next = Array.from(move, (position) => board[Number(position) - 1]).join('')
      if (!answers.has(next)) answers.set(next, answer + name)
    }
  }
  return (from, to) => {
    let target = ''
    for (let at = 0; at < 8; at++) target += from.indexOf(to[at]) + 1
    return answers.get(target)
  }
}
