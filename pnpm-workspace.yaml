packages:
  - packages/*
  - apps/*
  - e2e
  - bench

# The runtime's tests use the client, which can run the runtime.
ignoreWorkspaceCycles: true

catalog:
  "@types/node": ^20.19.43
  fast-check: ~4.11.1
  fflate: ^0.8.4
  ioredis: ^6.2.0
  nanoid: ^5.1.16
  p-limit: ^7.3.3
  socket.io-client: ~4.8.4
  uqr: ^0.1.3
  valibot: ^1.6.0
  vite: ^8.4.5
  vitest: ~4.1.12
