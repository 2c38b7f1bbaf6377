packages:
  - packages/*
  - apps/*
  - scripts/bench
ignoredBuiltDependencies:
  - esbuild
updateNotifier: false
catalog:
  "@exodus/bytes": 1.16.0
  "@fontsource/inter": 5.3.1
  "@types/cli-progress": 3.11.6
  "@types/d3-selection": 3.0.14
  "@types/d3-zoom": 3.0.9
  "@types/html-escaper": 3.0.4
  "@types/opentype.js": 1.3.10
  "@types/write-file-atomic": 4.0.3
  chalk: 5.6.2
  cli-progress: 3.12.0
  commander: 14.0.3
  csv-parse: 7.0.3
  csv-stringify: 6.9.0
  d3-selection: 3.0.0
  d3-zoom: 3.0.1
  fast-png: 8.0.0
  fastest-levenshtein: 1.0.16
  fflate: 0.8.4
  flatqueue: 3.1.0
  highs: 1.15.4
  html-escaper: 3.0.3
  open: 11.0.4
  opentype.js: 2.0.0
  p-limit: 7.3.3
  playwright-core: 1.66.1
  seedrandom: 3.0.5
  shlex: 3.0.0
  wrap-ansi: 9.0.2
  write-file-atomic: 6.0.0
