packages:
  - apps/*
  - packages/*

catalog:
  commander: ^14.0.0
  fflate: ^0.8.2
  zod: ^4.6.0
# No dependency needs its install script, and TensorFlow.js's would download a TensorFlow from 2022.
ignoredBuiltDependencies:
  - "@prisma/engines"
  - "@tensorflow/tfjs-node-gpu"
  - core-js
  - esbuild
  - prisma
  - sharp

# Lets `pnpm start` and `pnpm test` work in a fresh clone.
verifyDepsBeforeRun: install
