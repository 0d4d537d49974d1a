import { shippedPuzzles } from '../io/shipped.ts'

const TABLE = `  --table FILE       use this table instead of the Magic Board
  --puzzle PUZZLE    or generate one in memory, from a definition or a name
  --max-bytes SIZE   with --puzzle: in at most this size, such as 16K or 64M`
const QUERY = `${TABLE}
  --max-depth D      a longer answer is "too far"; a near table searches this deep`
const JSON_LINES = '  --json             print one JSON object a line'
const OUTPUT = `  --output FILE      the file to write; - is standard output
  --force            replace a file that is not a table or an export
  --check            write nothing; exit 1 if FILE is missing or stale`

const PAGES = new Map(
  Object.entries({
    solve: `shortlex solve [STATE | FROM TO | --scramble MOVES] [--judge JUDGE] [--show]
  The shortest, then alphabetically first, moves from one state to another.
  STATE              the moves from STATE TO solved
  --scramble MOVES   make these moves on solved, and find the way back TO solved
  --input FILE       with none of those, read this instead of standard input
  --judge hdu        read pairs: from the first to the second (the default)
  --judge states     read states: from each TO solved (the default with goals)
  --judge usaco      read targets: FROM solved to each, with the length first
  --all              print every shortest answer, in order
  --show             draw the board after each move
${QUERY}
${JSON_LINES}
  Example: shortlex solve --puzzle pocket-cube --scramble "R U F'"`,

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

    generate: `shortlex generate PUZZLE --output FILE [--layout LAYOUT] [--threads N]
  Make the table for a definition such as {"moves": {"L": "2341", "X": "(1 2)"}}.
  --layout LAYOUT    linked is fastest, packed smaller, and depths two bits a
                     state if every move has its inverse (default: by size); near
                     needs --max-bytes
  --max-bytes SIZE   at most this size, such as 16K or 64M. If no whole table
                     fits, the layout is near, which searches when it is asked
  --threads N        threads for a large puzzle (default: one a core)
${OUTPUT}
  Example: shortlex generate lx.json --output lx.msgpack`,

    import: `shortlex import FILE --output PUZZLE.json [--moves U,R,F] [--quarter]
  Turn a twsearch or ksolve .tws file, or a cubing.js KPuzzle, into a definition.
  --moves U,R,F      search with these moves (default: all but the rotations)
  --quarter          give each move its inverse alone, not all its powers
${OUTPUT}
  Example: shortlex import 2x2x2.tws --moves U,R,F --output cube.json`,

    export: `shortlex export --language js|c --output FILE [--name IDENTIFIER] [--external]
  Write a table as an ES module, with declarations, or as a C header.
  --name IDENTIFIER  what names in the source begin with (default: the puzzle's)
  --external         for c: the codes stay in the table's file, read by NAME_read
${OUTPUT}
${QUERY}
  Example: shortlex export --language c --name board --output board.h`,

    info: `shortlex info
  Show the puzzle, its targets, sizes, hardest states and states by depth.
${TABLE}
${JSON_LINES}
  Example: shortlex info --puzzle eight-puzzle`,

    verify: `shortlex verify
  Prove that every answer in a table is the shortest and smallest.
${TABLE}
  Example: shortlex verify --table lx.msgpack`,

    sample: `shortlex sample [--depth D | --min-depth D] [--count N] [--seed S] [--scramble]
  Draw N distinct states (default: 1), each as likely as any other.
  --depth D          only states that take exactly D moves TO solved
  --min-depth D      only states that take D moves or more
  --from-solved      count those moves FROM solved to the state instead
  --seed S           the same number or text draws the same (default: random)
  --scramble         print the moves FROM solved in place of each state
${QUERY}
${JSON_LINES}
  Example: shortlex sample --puzzle skewb --min-depth 7 --scramble`,

    check: `shortlex check FROM [TO] MOVES
  Judge an answer: canonical, optimal, longer, wrong or malformed.
  Without TO, it must lead to solved, or to any goal.
${QUERY}
${JSON_LINES}
  Example: shortlex check 12345678 42736815 BACA`,
  }),
)

const DASHES = 'If a state or moves begin with a dash, put the options first, and then --.'
const EXIT_CODES = 'Exit codes: 0 an answer, 1 a negative verdict, 2 bad input or usage, 3 a bug.'

/** One command's page, or all of them. */
export function help(command: string | undefined): string {
  const everything = [
    'Usage: shortlex COMMAND [OPTIONS], shortlex --help, shortlex --version',
    ...PAGES.values(),
  ]
  const page = PAGES.get(command ?? '') ?? everything.join('\n\n')
  const names = shippedPuzzles().map(([name]) => name)
  const puzzles =
    `PUZZLE is a JavaScript module of rules, which is run, a JSON file, or one of ${names.join(', ')}.`.replace(
      /(.{1,79})( |$)/g,
      '$1\n',
    )
  const notes = [page.includes('PUZZLE ') && puzzles.trimEnd(), page.includes('MOVES') && DASHES, EXIT_CODES]
  return `${page}\n\n${notes.filter(Boolean).join('\n')}\n`
}
