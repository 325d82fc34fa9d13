# Any builder with cargo and a C compiler will do, and any runtime whose C library is as new.
ARG BUILDER_IMAGE=rust:1.95-bookworm
ARG RUNTIME_IMAGE=debian:bookworm-slim

FROM ${BUILDER_IMAGE} AS builder
WORKDIR /src
COPY . .
RUN cargo install --locked --path . --root /out

# The binary carries SQLite, its certificates, time zones and font, so it needs no package.
FROM ${RUNTIME_IMAGE}
COPY --from=builder /out/bin/ulric /usr/local/bin/ulric
# A new named volume takes this folder's owner.
RUN mkdir /data && chown 10001:10001 /data
USER 10001:10001
WORKDIR /data
ENV ULRIC_DB=/data/ulric.db
VOLUME /data
HEALTHCHECK --interval=30s --timeout=5s --start-period=60s CMD ["ulric", "health"]
ENTRYPOINT ["ulric"]
