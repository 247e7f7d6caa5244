packages:
  - packages/*
  - apps/*
  - examples/*
  - tooling

# These ship their binaries as optional dependencies and need no install script.
ignoredBuiltDependencies:
  - "@parcel/watcher"
  - "@swc/core"
  - "@vscode/vsce-sign"
  - esbuild
  - keytar
  - tree-sitter-c-sharp
  - unrs-resolver
