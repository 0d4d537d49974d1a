// Baseline: what it costs just to read a file. Usage: node read-file.cjs FILE
console.log(require('node:fs').readFileSync(process.argv[2]).length)
