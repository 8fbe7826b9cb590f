name: beetle-drive

services:
  redis:
    image: redis:7
    command: redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
    volumes: [redis:/data]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 2s
    restart: unless-stopped

  node:
    build: ..
    deploy:
      replicas: 3
    environment:
      BEETLE_REDIS: redis://redis:6379
      BEETLE_TRUST_PROXY: 1
      BEETLE_KEEP_DAYS: 30
      # From your shell. Without it each node makes its own, and the control page opens on only one.
      BEETLE_CONTROL_KEY:
      # The address that guests use.
      BEETLE_PUBLIC_URL: ${BEETLE_PUBLIC_URL:-http://localhost:8080/}
    depends_on:
      redis: { condition: service_healthy }
    restart: unless-stopped

  proxy:
    image: nginx:1.28
    ports: ["8080:80"]
    volumes: [./nginx.conf:/etc/nginx/conf.d/default.conf:ro]
    depends_on:
      node: { condition: service_healthy, restart: true }
    restart: unless-stopped

volumes:
  redis:
