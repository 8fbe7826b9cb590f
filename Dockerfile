FROM node:24-slim AS build
WORKDIR /source
COPY . .
RUN npm pack

# This Node has SQLite built in, so the optional libsql goes unused.
FROM node:24-slim
RUN --mount=from=build,source=/source,target=/source \
    npm install --global /source/beetle-drive-*.tgz && install -d -o node /data
USER node
ENV BEETLE_DATA=/data
VOLUME /data
EXPOSE 3000
# The first check comes one interval after the start, and each compose file's proxy waits for it.
HEALTHCHECK --interval=5s --start-period=30s \
    CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.BEETLE_PORT || 3000}/healthz`).then((r) => process.exit(r.ok ? 0 : 1))"]
CMD ["beetle", "serve"]
