# One server behind Caddy, which gets and renews its certificate. docs/hosting.md has the steps.
name: beetle-village

services:
  beetle:
    build: ../..
    # It has no ports of its own: only Caddy may reach it, as only Caddy is believed about addresses.
    environment:
      BEETLE_PUBLIC_URL: https://${BEETLE_DOMAIN:?give it in the file .env}/
      BEETLE_TRUST_PROXY: 1
      BEETLE_KEEP_DAYS: 30
      BEETLE_CONTROL_KEY: ${BEETLE_CONTROL_KEY:?give it in the file .env}
      BEETLE_HOST_PASSWORD: ${BEETLE_HOST_PASSWORD:?give it in the file .env}
      BEETLE_SITE_NAME: ${BEETLE_SITE_NAME:-}
      BEETLE_NOTICE_URL: ${BEETLE_NOTICE_URL:-}
    volumes: [games:/data]
    logging: { driver: local }
    restart: unless-stopped

  caddy:
    image: caddy:2
    ports: ["80:80", "443:443", "443:443/udp"]
    environment:
      BEETLE_DOMAIN: ${BEETLE_DOMAIN}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on:
      beetle: { condition: service_healthy }
    logging: { driver: local }
    restart: unless-stopped

volumes:
  games:
  certificates:
