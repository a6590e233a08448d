# docs/deployment.md says what goes in .env. Put an HTTPS proxy in front of port 8000.
x-infographix: &infographix
  build: .
  init: true
  restart: unless-stopped
  environment:
    INFOGRAPHIX_URL: ${INFOGRAPHIX_URL:?the address that people will use}
    INFOGRAPHIX_SECRET_KEY: ${INFOGRAPHIX_SECRET_KEY:?at least 50 random characters}
    INFOGRAPHIX_TIME_ZONE: ${INFOGRAPHIX_TIME_ZONE:-UTC}
    # The proxy arrives from Docker's gateway, whose address varies. The port is published on loopback only.
    INFOGRAPHIX_TRUSTED_PROXY: "*"
    DATABASE_URL: postgres://infographix:${POSTGRES_PASSWORD:?random letters and digits}@database/infographix
    REDIS_URL: redis://broker:6379/0
  depends_on:
    database: { condition: service_healthy }
    broker: { condition: service_healthy }

services:
  web:
    <<: *infographix
    command: [serve, --only, web, --host, 0.0.0.0, --port, "8000"]
    ports: ["127.0.0.1:8000:8000"]
    volumes: ["home:/data"]
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as u; u.urlopen('http://127.0.0.1:8000/healthz')"]
      start_period: 60s

  worker:
    <<: *infographix
    command: [serve, --only, worker]

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: infographix
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, infographix]
      interval: 5s

  broker:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, ""] # it holds only wake-ups, so it need keep nothing
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

volumes:
  database:
  home:
