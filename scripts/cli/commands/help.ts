const TABLE = '  --table FILE       use this table instead of the Magic Board'
const JSON_LINES = '  --json             print one JSON object a line'

const PAGES = new Map(
  Object.entries({
    solve: `shortlex solve [FROM TO] [--input FILE] [--judge hdu|usaco] [--show]
  The shortest, then alphabetically first, moves from one state to another.
  --input FILE       with no states, read this instead of standard input
  --judge hdu        read pairs of states, print the moves (the default)
  --judge usaco      read targets, print the length and then the moves
  --show             draw the board after each move
${TABLE}
${JSON_LINES}
  Example: shortlex solve 12345678 82754631`,

    hanoi: `shortlex hanoi [[FROM] TO] [--input FILE] [--moves] [--after K] [--show]
  The fewest moves between Tower of Hanoi states: A, B or C for each disk,
  smallest first. FROM defaults to all disks on A.
  --input FILE       with no states, read cases (a disk count, then a state)
                     from this instead of standard input
  --moves            print the moves, as DISK FROM TO
  --after K          print the state after K moves
  --show             draw the pegs and disks
${JSON_LINES}
  Example: shortlex hanoi BCCBABC`,

    generate: `shortlex generate PUZZLE.json --output FILE [--layout linked|packed] [--threads N] [--check]
  Make the table for a puzzle such as {"moves": {"L": "2341", "X": "(1 2)"}}.
  --layout LAYOUT    linked is faster, packed smaller (default: packed from 9 pieces)
  --threads N        threads for 11 or 12 pieces (default: one a core)
  --check            write nothing; exit 1 if FILE is missing or stale
  Example: shortlex generate lx.json --output lx.msgpack`,

    export: `shortlex export --language js|c --output FILE [--name IDENTIFIER] [--check]
  Write a table as an ES module, with declarations, or as a C header.
  --name IDENTIFIER  what names in the source begin with (default: the puzzle's)
  --check            write nothing; exit 1 if FILE is missing or stale
${TABLE}
  Example: shortlex export --language c --name board --output board.h`,

    info: `shortlex info
  Show the puzzle, sizes, diameter, hardest states and states by depth.
${TABLE}
${JSON_LINES}
  Example: shortlex info --table lx.msgpack`,

    verify: `shortlex verify
  Prove that every answer in a table is the shortest and smallest.
${TABLE}
  Example: shortlex verify --table lx.msgpack`,

    sample: `shortlex sample --depth D [--count N] [--seed S] [--from-solved]
  Draw N distinct states (default: 1) that take exactly D moves to solve.
  --seed S           the same seed draws the same states (default: random)
  --from-solved      count the moves from solved to the state instead
${TABLE}
${JSON_LINES}
  Example: shortlex sample --depth 9 --count 5 --seed 0`,

    check: `shortlex check FROM TO MOVES
  Judge an answer: canonical, optimal, longer, wrong or malformed.
  If MOVES begins with a dash, put -- before it, and the options first.
${TABLE}
${JSON_LINES}
  Example: shortlex check 12345678 42736815 BACA`,
  }),
)

const EXIT_CODES = 'Exit codes: 0 an answer, 1 a negative verdict, 2 bad input or usage.'

/** One command's page, or all of them. */
export function help(command: string | undefined): string {
  const everything = [
    'Usage: shortlex COMMAND [OPTIONS], shortlex --help, shortlex --version',
    ...PAGES.values(),
  ]
  return `${PAGES.get(command ?? '') ?? everything.join('\n\n')}\n\n${EXIT_CODES}\n`
}
