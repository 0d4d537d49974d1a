import type { Table } from '../../../../runtime/types.ts'
import { countBits } from '../../../bits.ts'
import type { Data } from '../data.ts'

export function cantorData({ puzzle, near }: Table): Data {
  if (near) return {}
  // The last position is below no other, so it is in no set that is counted.
  return { own_set_sizes: [Array.from({ length: 2 ** (puzzle.pieces - 1) }, (_, set) => countBits(set))] }
}
