# UNBUILT: no Docker engine has run this file yet. Its steps are those that `pnpm check-package` tests.
FROM node:22-bookworm-slim AS package
WORKDIR /source
COPY . .
RUN npm pack --pack-destination /tmp

FROM node:22-bookworm-slim
# The runner sets TensorFlow up with pip and g++, on its first model.
RUN apt-get update \
  && apt-get install --yes --no-install-recommends ca-certificates g++ procps python3-pip \
  && rm -rf /var/lib/apt/lists/*
RUN --mount=from=package,source=/tmp,target=/package npm install --global /package/stancebench-*.tgz \
  && npm cache clean --force \
  && install --directory --owner=node --group=node /data /cache
ENV STANCEBENCH_HOME=/data STANCEBENCH_CACHE=/cache STANCEBENCH_HOST=0.0.0.0 PORT=3000
USER node
WORKDIR /data
EXPOSE 3000
HEALTHCHECK --start-period=2m \
  CMD node --eval "fetch('http://127.0.0.1:3000/api/health').then((reply) => process.exit(reply.ok ? 0 : 1))"
ENTRYPOINT ["stancebench"]
CMD ["serve"]
