// Baseline: what it costs just to read a file and checksum it. Usage: node read-checksum.cjs FILE
console.log(require('crc-32').buf(require('node:fs').readFileSync(process.argv[2])))
