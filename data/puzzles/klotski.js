// Slide the blocks until the large one stands above the exit, in the middle of the bottom row.
// A move is the cell of a block's top left corner, from a to t, and a direction.
const SHAPES = { B: [0, 1, 5, 6], H: [0, 1], V: [0, 5], o: [0] }
const STEPS = { D: 5, L: -1, R: 1, U: -5 }

export default {
  name: 'klotski',
  // A block's corner is its letter, and the rest of it is +. The slashes also serve as walls.
  starts: ['VB+V/++++/VH+V/+oo+/o..o'],
  next(state) {
    const moves = {}
    for (let at = 0; at < state.length; at++) {
      const cells = SHAPES[state[at]]?.map((offset) => at + offset)
      if (!cells) continue
      for (const [direction, step] of Object.entries(STEPS)) {
        if (!cells.every((cell) => state[cell + step] === '.' || cells.includes(cell + step))) continue
        const board = [...state]
        for (const cell of cells) board[cell] = '.'
        for (const cell of cells) board[cell + step] = state[cell]
        moves['abcd/efgh/ijkl/mnop/qrst'[at] + direction] = board.join('')
      }
    }
    return moves
  },
  isSolved: (state) => state[16] === 'B',
}
