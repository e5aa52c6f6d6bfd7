# Needs Docker Compose 2.24 or later.
# Settings come from a .env file beside this one. See docs/self-hosting.md.
name: cuttle

x-cuttle: &cuttle
  build: .
  init: true
  restart: unless-stopped
  env_file:
    - path: .env
      required: false
  environment:
    DATABASE_URL: postgres://cuttle:${POSTGRES_PASSWORD:?Put a POSTGRES_PASSWORD in .env}@postgres:5432/cuttle
    REDIS_URL: redis://redis:6379/0
    CUTTLE_SECRET_KEY: ${CUTTLE_SECRET_KEY:?Put a CUTTLE_SECRET_KEY in .env}
  depends_on:
    migrate:
      condition: service_completed_successfully
    redis:
      condition: service_healthy

x-sweeps-run: &sweeps-run
  test: [CMD, cuttle, ready]
  interval: 30s
  timeout: 20s
  start_period: 30s

services:
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: cuttle
      POSTGRES_DB: cuttle
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Put a POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --port, "5432", --username, cuttle]
      interval: 5s
      retries: 12

  redis:
    image: redis:7
    restart: unless-stopped
    # Redis holds only hints and counters, so it keeps nothing on disk.
    command: [redis-server, --port, "6379", --save, "", --appendonly, "no"]
    healthcheck:
      test: [CMD, redis-cli, -p, "6379", ping]
      interval: 5s

  migrate:
    <<: *cuttle
    command: [cuttle, migrate]
    restart: "no"
    depends_on:
      postgres:
        condition: service_healthy

  web:
    <<: *cuttle
    command: [cuttle, serve, --host, 0.0.0.0, --port, "8000"]
    ports:
      - ${CUTTLE_LISTEN:-127.0.0.1:8000}:8000
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - import urllib.request; urllib.request.urlopen("http://127.0.0.1:8000/readyz", timeout=5)
      interval: 10s
      start_period: 30s

  worker:
    <<: *cuttle
    command: [cuttle, worker]
    healthcheck: *sweeps-run

  beat:
    <<: *cuttle
    command: [cuttle, beat]
    healthcheck: *sweeps-run

volumes:
  postgres:
