# Run `npm pack` in this folder first. The package's test reads this file and runs its commands.
FROM node:22-bookworm-slim
USER node
WORKDIR /home/node
COPY generala-server-*.tgz server.tgz
RUN npm install --global --prefix /home/node --no-audit --no-fund ./server.tgz
RUN mkdir data
ENV PATH=/home/node/bin:$PATH
ENV DATABASE_URL=file:/home/node/data/generala.db
ENV HOST=0.0.0.0
ENV PORT=8787
VOLUME /home/node/data
EXPOSE 8787
HEALTHCHECK CMD node -e "fetch('http://127.0.0.1:$PORT/health').then(({ ok }) => process.exit(ok ? 0 : 1))"
ENTRYPOINT ["generala-server"]
