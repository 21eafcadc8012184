packages:
  - packages/*
  - examples/*

# No dependency runs code at install time: each of these ships a prebuilt binary that works without its script.
ignoredBuiltDependencies:
  - esbuild

updateNotifier: false
