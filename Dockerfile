# The compiler runs on the builder's own platform and cross-compiles, so an arm64
# image needs no emulator.
FROM --platform=$BUILDPLATFORM golang:1.26.8 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG TARGETOS TARGETARCH
RUN CGO_ENABLED=0 GOOS=$TARGETOS GOARCH=$TARGETARCH go build -trimpath -ldflags="-s -w" -o /mazebot .
# The working folder is /data, where the link finds a .env that is mounted at /.
RUN mkdir /data && ln -s /.env /data/.env

FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /mazebot /mazebot
COPY --from=build --chown=65532:65532 /data /data
WORKDIR /data
VOLUME /data
USER 65532:65532
ENV MAZEBOT_LISTEN=127.0.0.1:8080
HEALTHCHECK --interval=30s --timeout=5s --start-period=30s CMD ["/mazebot", "healthcheck"]
ENTRYPOINT ["/mazebot"]
