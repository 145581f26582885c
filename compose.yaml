# Two servers and PostgreSQL behind one proxy. docs/installing.md has the steps.
name: ladle

services:
  proxy:
    image: caddy:2.11-alpine
    ports:
      - 127.0.0.1:8000:8080
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
    networks: [front]
    depends_on:
      ladle: {condition: service_healthy}
    stop_grace_period: 40s
    restart: unless-stopped

  ladle:
    build: .
    deploy:
      replicas: 2
    env_file:
      - {path: .env, required: false} # tokens, and any other LADLE_ setting
    environment:
      LADLE_DATABASE_URL: postgresql://ladle@database/ladle
      PGPASSWORD: &password ${LADLE_DATABASE_PASSWORD:?set it in .env}
      LADLE_URL: ${LADLE_URL:-http://127.0.0.1:8000}
    volumes:
      - home:/var/lib/ladle # Matrix's keys and a site's photo model
    networks: [front, back]
    depends_on:
      database: {condition: service_healthy}
    init: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    stop_grace_period: 40s # Ladle takes up to 30 s to finish its turns
    restart: unless-stopped

  database:
    image: postgres:15-bookworm
    environment:
      POSTGRES_USER: ladle
      POSTGRES_PASSWORD: *password
    volumes:
      - database:/var/lib/postgresql/data
    networks: [back]
    healthcheck:
      # By TCP, since the server that first makes the database listens on its socket alone.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, ladle]
      interval: 5s
      start_period: 1m
    restart: unless-stopped

networks:
  front:
  back:
    internal: true

volumes:
  database:
  home:
