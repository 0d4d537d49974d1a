import { PEG_NAMES } from '../../../runtime/hanoi/pegs.ts'
import { fault } from '../fault.ts'
import { highlight, lines } from './terminal.ts'

const MAX_PAINTED_DISKS = 64

/** `moved` is the number of the disk to mark. */
export function paintPegs(pegs: Uint8Array, moved = 0): string {
  const disks = pegs.length
  if (disks > MAX_PAINTED_DISKS)
    throw fault(`got ${disks} disks, expected at most ${MAX_PAINTED_DISKS} to draw`)
  const centred = (shape: string, radius: number) =>
    ' '.repeat(disks - radius) + shape + ' '.repeat(disks - radius)
  const paintDisk = (disk: number) => {
    const shape = (disk === moved ? '▒' : '█').repeat(2 * disk + 1)
    return centred(disk === moved ? highlight(shape) : shape, disk)
  }
  const columns = [...PEG_NAMES].map((name, peg) => {
    const stack = [...pegs.keys()].filter((disk) => pegs[disk] === peg).map((disk) => paintDisk(disk + 1))
    const pole = Array<string>(disks + 1 - stack.length).fill(centred('│', 0))
    return [...pole, ...stack, `${'─'.repeat(disks)}${name}${'─'.repeat(disks)}`]
  })
  return `${lines(columns[0].map((_, row) => columns.map((column) => column[row]).join(' ')))}\n`
}
