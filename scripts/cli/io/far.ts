// A case that is too far is an answer of a kind: the command says so, goes on, and ends with exit code 1.
import { ShortlexError } from '../../../runtime/error.ts'
import { EXIT, type Exit } from '../command.ts'
import { print, printJson } from './output.ts'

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
        watch.exit = EXIT.negative
      }
    },
  }
  return watch
}
