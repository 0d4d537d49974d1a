// A case that is too far is an answer of a kind: the command says so, goes on, and ends with exit code 1.
import { fstatSync } from 'node:fs'
import { ShortlexError } from '../../../runtime/error.ts'
import { EXIT, type Exit } from '../command.ts'
import { flush, print, printJson, STDERR, warn } from './output.ts'

export function watchForTooFar(json: boolean | undefined) {
  const watch = {
    exit: EXIT.answer as Exit,
    /** `subject` gives what a line of JSON says of the case. */
    attempt(answer: () => void, subject: () => object = () => ({})): void {
      try {
        answer()
      } catch (error) {
        if (!(error instanceof ShortlexError && error.code === 'TOO_FAR')) throw error
        if (json) printJson({ ...subject(), tooFar: true, atLeast: error.atLeast })
        else print('too far\n')
        // Someone at a terminal wants to know what to do, once. Loading node:tty would slow every start.
        if (watch.exit === EXIT.answer && fstatSync(STDERR).isCharacterDevice()) {
          flush()
          warn(`shortlex: ${error.message}\n`)
        }
        watch.exit = EXIT.negative
      }
    },
  }
  return watch
}
