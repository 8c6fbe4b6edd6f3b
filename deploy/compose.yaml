# UNBUILT: no Docker engine has run this file yet. docs/deployment.md says how to use it.
name: stancebench

services:
  proxy:
    image: caddy:2
    command: caddy reverse-proxy --from ${DOMAIN:?the site's host name} --to site:3000
    ports: ["80:80", "443:443"]
    volumes: [certificates:/data]
    restart: unless-stopped

  # It publishes no port: only the proxy may reach it, since it trusts the proxy's word for a client's address.
  site:
    build: ..
    init: true
    environment:
      STANCEBENCH_URL: https://${DOMAIN}
      DATABASE_URL: postgresql://stancebench:${POSTGRES_PASSWORD}@database/stancebench
      SMTP_URL: ${SMTP_URL:-}
      STANCEBENCH_MAIL_FROM: ${STANCEBENCH_MAIL_FROM:-}
    volumes: [home:/data, cache:/cache]
    depends_on:
      database: { condition: service_healthy }
    stop_grace_period: 30s
    restart: unless-stopped

  database:
    image: postgres:17
    environment:
      POSTGRES_USER: stancebench
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?letters and digits, as from openssl rand -hex 24}
    volumes: [database:/var/lib/postgresql/data]
    shm_size: 256mb
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username stancebench
      interval: 5s
      retries: 24
    restart: unless-stopped

volumes:
  cache:
  certificates:
  database:
  home:
