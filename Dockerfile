# Builds the modules and the JavaScript from source, and yields the files of the npm package with their sums:
#
#   docker build --output build/docker .
#   docker build --output build/docker --build-arg TOOLCHAIN=debian .
#
# The committed modules are not in the build context (see .dockerignore), so they cannot reach the output.
ARG BASE=node:22-bookworm-slim@sha256:6c74791e557ce11fc957704f6d4fe134a7bc8d6f5ca4403205b2966bd488f6b3

FROM ${BASE} AS build
WORKDIR /glasscurve

# wasi-sdk, pinned by SHA-256, or debian, pinned by package version. Both pins are in pins.json.
ARG TOOLCHAIN=wasi-sdk
COPY reproducible-build reproducible-build
RUN node reproducible-build/which.mjs clang

# binaryen, esbuild and TypeScript, pinned by hash in the lock files.
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts && cd reproducible-build && npm ci --ignore-scripts

COPY . .
RUN node reproducible-build/build.mjs && node reproducible-build/export.mjs /output

FROM scratch
COPY --from=build /output /
