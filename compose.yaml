services:
  podjudge:
    build: .
    env_file: .env
    environment:
      PODJUDGE_DATA_DIR: /data # whatever .env says, the data belongs on the volume
    volumes:
      - data:/data
    restart: unless-stopped
    init: true
    stop_grace_period: 20s
    read_only: true
    tmpfs:
      - /tmp
      - /home/podjudge:uid=10001,gid=10001
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    logging:
      driver: local # rotates, so the log cannot fill the disk

volumes:
  data:
