services:
  watchword:
    build: .
    init: true
    restart: unless-stopped
    ports:
      - "8000:8000"
    environment:
      - WATCHWORD_PUBLIC_URL
      - WATCHWORD_PROXIES
      - WATCHWORD_PASSWORD
      - WATCHWORD_DATABASE
    volumes:
      - rooms:/data

volumes:
  rooms:
