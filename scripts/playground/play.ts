// One game in progress. It knows nothing of the page, and calls `onChange` when there is something to draw.
import type { Game, Level, Move, Point, Position } from './game.ts'

const FIRST_PAR = 5
const MOVE_MS = 600

/** Enough to take a game up again. */
export interface Saved {
  level: Level
  difficulty: number
  /** Those of all the moves so far, in order. */
  keys: string[]
}

export class Play {
  readonly game: Game
  /** The par of the next level that is dealt. */
  difficulty: number
  level: Level
  position: Position
  /** The moves so far, each with the position before it. */
  past: { from: Position; keys: string[] }[] = []
  hint?: Move
  /** The answer that Solve found, and how many of its moves are begun. */
  answer?: { moves: Move[]; begun: number }
  /** Why the player's last move was not made. */
  refusal?: string
  /** Where the player's own win waits, while the answer is played from the start. */
  #win?: Position
  #timer?: number
  readonly #onChange: () => void

  constructor(game: Game, onChange: () => void) {
    this.game = game
    this.difficulty = Math.min(FIRST_PAR, game.maxPar)
    this.level = game.deal(this.difficulty)[0]
    this.position = { state: this.level.start }
    this.#onChange = onChange
  }

  get par(): number {
    return this.game.solve(this.level.start, this.level.target)?.length ?? 0
  }

  /** The shortest answer from here. One-way moves can leave none. */
  get movesLeft(): Move[] | null {
    return this.game.solve(this.position.state, this.level.target)
  }

  get isSolving(): boolean {
    return this.#timer !== undefined
  }

  get isWon(): boolean {
    return this.#win !== undefined || this.movesLeft?.length === 0
  }

  save(): Saved {
    return { level: this.level, difficulty: this.difficulty, keys: this.past.flatMap(({ keys }) => keys) }
  }

  /** Throws if the game was saved from another puzzle. */
  resume({ level, difficulty, keys }: Saved): void {
    this.begin(this.game.read(level))
    for (const key of keys) this.press(key)
    this.difficulty = Math.min(difficulty, this.game.maxPar)
  }

  deal(): void {
    const levels = this.game.deal(this.difficulty)
    this.begin(levels.find(({ start }) => start !== this.level.start) ?? levels[0])
  }

  begin(level: Level): void {
    this.level = level
    this.difficulty = Math.min(this.par || this.difficulty, this.game.maxPar)
    this.restart()
  }

  restart(): void {
    this.#act(() => {
      this.past = []
      this.#goTo({ state: this.level.start })
    })
  }

  press(key: string): void {
    this.#act(() => {
      this.answer = undefined
      this.#press(key)
    })
  }

  tap(point: Point): void {
    const key = this.game.keyAt?.(this.position, point)
    if (key !== undefined) this.press(key)
    else this.#act(() => this.#refuse(this.game.tapRule))
  }

  undo(): void {
    if (this.position.held) this.stop()
    else this.#act(() => this.#goTo(this.past.pop()?.from ?? this.position))
  }

  showHint(): void {
    this.#act(() => {
      this.#putDown()
      this.answer = undefined
      this.hint = this.movesLeft?.[0]
    })
  }

  /** Plays the answer from here or, once the level is won, from its start, which leaves the score alone. */
  solve(): void {
    this.#act(() => {
      this.#putDown()
      if (this.isWon && this.par) {
        this.#win = this.position
        this.position = { state: this.level.start }
      }
      const answer = { moves: this.movesLeft ?? [], begun: 0 }
      const beats = answer.moves.flatMap(({ keys }, at) =>
        keys.map((key) => ({ key, begun: at + 1, ms: MOVE_MS / keys.length })),
      )
      const playFrom = (beat: number) => {
        const { key, begun, ms } = beats[beat]
        answer.begun = begun
        this.#timer = beat + 1 < beats.length ? setTimeout(playFrom, ms, beat + 1) : undefined
        this.#press(key)
        if (!this.isSolving) this.#win = undefined
        this.#onChange()
      }
      this.hint = undefined
      this.answer = answer
      // The first move waits a beat too, so that the player sees where it begins.
      if (beats.length) this.#timer = setTimeout(playFrom, MOVE_MS, 0)
    })
  }

  /** Stops the answer, and puts back a disk that is in the air. */
  stop(): void {
    this.#act(() => this.#putDown())
  }

  /** Whatever the player does first interrupts the answer. */
  #act(action: () => void): void {
    if (this.answer && this.isSolving && this.position.held) {
      this.answer.begun--
      this.#putDown()
    }
    if (this.#win) this.#goTo(this.#win)
    clearTimeout(this.#timer)
    this.#timer = this.#win = this.refusal = undefined
    action()
    this.#onChange()
  }

  #press(key: string): void {
    const result = this.game.press(this.position, key)
    if (typeof result === 'string') {
      this.#refuse(result)
      return
    }
    // Lifting a disk, or putting it back, is not yet a move.
    const { held } = this.position
    const isMove = !result.held && held !== key
    if (isMove && !this.#win)
      this.past.push({ from: { ...this.position, held: undefined }, keys: held ? [held, key] : [key] })
    if (isMove || key !== this.hint?.keys[0]) this.hint = undefined
    this.position = result
  }

  #refuse(reason?: string): void {
    this.#putDown()
    this.refusal = reason
  }

  #putDown(): void {
    this.position = { ...this.position, held: undefined }
  }

  #goTo(position: Position): void {
    this.position = position
    this.hint = this.answer = undefined
  }
}
