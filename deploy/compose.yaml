# Two replicas in HTTP mode behind nginx, with PostgreSQL.
# docs/operations.md has the steps.
name: mazebot-replicas

x-locked-down: &locked-down
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: json-file
    options: {max-size: 10m, max-file: "3"}

x-bot: &bot
  <<: *locked-down
  build: ..
  env_file: ../.env
  environment:
    MAZEBOT_MODE: http
    MAZEBOT_LISTEN: 0.0.0.0:8080
    MAZEBOT_DATABASE: postgres://mazebot@postgres/mazebot
    # Only the replicas are on PostgreSQL's network. To choose another password, put
    # POSTGRES_PASSWORD in deploy/.env before the first start.
    PGPASSWORD: &password ${POSTGRES_PASSWORD:-mazebot}
  networks: [default, database]
  depends_on: [postgres] # started, not healthy: a replica runs without it

services:
  bot1: *bot
  bot2: *bot

  postgres:
    <<: *locked-down
    image: postgres:15-alpine
    user: "70:70"
    environment:
      POSTGRES_USER: mazebot
      POSTGRES_PASSWORD: *password
    tmpfs: [/tmp, "/run/postgresql:mode=1777"]
    volumes: ["scores:/var/lib/postgresql/data"]
    networks: [database]

  nginx:
    <<: *locked-down
    image: nginx:1.28-alpine
    user: "101:101"
    # Turns on "resolve" in nginx.conf, so that nginx follows a restarted replica.
    entrypoint:
      - sh
      - -c
      - >-
        sed 's/; # resolve/ resolve;/' /etc/nginx/nginx.conf >/tmp/nginx.conf &&
        exec nginx -e stderr -c /tmp/nginx.conf -g 'daemon off;'
    tmpfs: ["/tmp:size=64m,mode=1777"]
    volumes: ["./nginx.conf:/etc/nginx/nginx.conf:ro"]
    # Plain HTTP, so only for the proxy on this host that ends TLS.
    ports: ["127.0.0.1:8080:8080"]
    depends_on: [bot1, bot2]

networks:
  database:
    internal: true

volumes:
  scores:
