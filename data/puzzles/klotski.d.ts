declare const klotski: {
  name: string
  starts: string[]
  next(state: string): Record<string, string>
  isSolved(state: string): boolean
}
export default klotski
