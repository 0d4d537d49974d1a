// Baseline: the usual recursive script. Usage: node hanoi-recursive.cjs DISKS
function move(disk, from, to, spare) {
  if (disk === 0) return
  move(disk - 1, from, spare, to)
  console.log(`${disk} ${from} ${to}`)
  move(disk - 1, spare, to, from)
}
move(Number(process.argv[2]), 'A', 'C', 'B')
