# Put DISCORD_TOKEN=… in deploy/.env, then run: docker compose -f deploy/compose.yaml up -d --build
name: ulric

services:
  ulric:
    build: ..
    image: ulric
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?put it in deploy/.env}
    volumes:
      - data:/data
    restart: unless-stopped
    stop_grace_period: 15s
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    logging:
      driver: local

volumes:
  data:
