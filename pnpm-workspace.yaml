packages:
  - packages/*
  - apps/*
  - scripts/bench
ignoredBuiltDependencies:
  - esbuild
updateNotifier: false
catalog:
  "@exodus/bytes": 1.16.0
  "@types/cli-progress": 3.11.6
  "@types/seedrandom": 3.0.8
  "@types/write-file-atomic": 4.0.3
  chalk: 5.6.2
  cli-progress: 3.12.0
  commander: 14.0.3
  csv-stringify: 6.9.0
  fast-png: 8.0.0
  fastest-levenshtein: 1.0.16
  fflate: 0.8.4
  flatqueue: 3.1.0
  highs: 1.15.4
  p-limit: 7.3.3
  playwright-core: 1.66.1
  seedrandom: 3.0.5
  shlex: 3.0.0
  write-file-atomic: 6.0.0
