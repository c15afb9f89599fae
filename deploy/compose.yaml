# Copy env.example to .env and edit it. Then, in this folder: docker compose up --build --detach

name: commish

x-commish: &commish
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  env_file: .env
  environment:
    DATABASE_URL: postgres://commish:${POSTGRES_PASSWORD:?Set it in .env}@postgres/commish
    REDIS_URL: redis://redis:6379/0
  volumes:
    # It holds the secret key, which every process must share.
    - home:/var/lib/commish
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_started
  init: true
  restart: unless-stopped
  stop_grace_period: 30s

services:
  web:
    <<: *commish
    command: [serve, --host, 0.0.0.0, --workers, "2"]
    ports:
      # Only a proxy on this machine may reach it.
      - 127.0.0.1:8000:8000
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - import urllib.request as web; web.urlopen("http://127.0.0.1:8000/api/v1/health/")
      start_period: 60s

  worker:
    <<: *commish
    # Batches get processes of their own beside these: COMMISH_BATCH_WORKERS, or one a core.
    command: [worker, --processes, "2"]

  beat:
    <<: *commish
    command: [beat]

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: commish
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # By TCP, for while it is first set up it answers on its socket and then restarts.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, commish]
      interval: 5s
      start_period: 60s
    restart: unless-stopped

  redis:
    image: redis:7
    # Nothing in it needs to last.
    command: [redis-server, --save, "", --appendonly, "no"]
    restart: unless-stopped

volumes:
  database:
  home:
