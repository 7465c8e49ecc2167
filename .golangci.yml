version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - depguard
    - errorlint
    - gochecknoinits
    - gocritic
    - lll
    - misspell
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    misspell:
      locale: UK
      mode: restricted
      ignore-rules: [color, colors, gray, normalize, randomized]
    lll:
      line-length: 120
      tab-width: 4
    # Imports point one way; docs/architecture.md has the picture.
    depguard:
      rules:
        maze:
          list-mode: strict
          files: ["**/maze/*.go", "!$test"]
          allow:
            - $gostd
            - mazebot/maze/internal/random
        tiling:
          list-mode: strict
          files: ["**/maze/tiling/*.go", "!$test"]
          allow:
            - $gostd
            - mazebot/maze$
            - mazebot/maze/internal/random
            - golang.org/x/text/unicode/norm
        mapfile:
          list-mode: strict
          files: ["**/maze/mapfile/**", "!$test"]
          allow:
            - $gostd
            - mazebot/maze
            - mazebot/internal/phrase
            - mazebot/internal/moves
            - golang.org/x/text
            - golang.org/x/image
            - github.com/kovidgoyal/imaging
        render:
          list-mode: strict
          files: ["**/render/*.go", "!$test"]
          allow:
            - $gostd
            - mazebot/maze$
            - mazebot/maze/tiling
            - github.com/fogleman/gg
            - golang.org/x/image
            - golang.org/x/text/unicode/norm
            - codeberg.org/go-pdf/fpdf
            - github.com/hashicorp/golang-lru/v2
            - github.com/klauspost/compress
        game:
          list-mode: strict
          files: ["**/internal/game/*.go", "!$test"]
          allow:
            - $gostd
            - mazebot/maze$
            - mazebot/internal/date
            - mazebot/internal/phrase
        scores:
          list-mode: strict
          files: ["**/internal/scores/*.go", "!$test"]
          allow:
            - $gostd
            - mazebot/internal/date
            - mazebot/internal/zone
            - modernc.org/sqlite
            - github.com/jackc/pgx/v5
        commands:
          list-mode: strict
          files: ["**/commands/**", "!**/commandtest/**", "!$test"]
          allow:
            - $gostd
            - mazebot/commands/internal
            - mazebot/internal/date
            - mazebot/maze
            - mazebot/render
            - mazebot/internal/game
            - mazebot/internal/phrase
            - mazebot/internal/moves
            - mazebot/internal/scores
            - mazebot/internal/zone
            - github.com/hashicorp/golang-lru/v2
        database:
          files: ["**/commands/internal/**", "!**/feature/scoring/**", "!$test"]
          deny:
            - {pkg: mazebot/internal/scores, desc: only the scoring feature uses the database}
        bot:
          list-mode: strict
          files: ["**/bot/*.go", "!$test"]
          allow:
            - $gostd
            - mazebot/bot/internal
            - mazebot/commands
            - mazebot/internal/scores
            - github.com/bwmarrin/discordgo
            - golang.org/x/sync
            - golang.org/x/time
        backoff:
          list-mode: strict
          files: ["**/bot/internal/backoff/*.go", "!$test"]
          allow:
            - $gostd
        endpoint:
          list-mode: strict
          files: ["**/bot/internal/endpoint/*.go", "!$test"]
          allow:
            - $gostd
            - mazebot/bot/internal/limit
            - mazebot/bot/internal/wire
            - github.com/bwmarrin/discordgo
            - golang.org/x/net/netutil
        gateway:
          list-mode: strict
          files: ["**/bot/internal/gateway/*.go", "!$test"]
          allow:
            - $gostd
            - mazebot/bot/internal/backoff
            - mazebot/bot/internal/rest
            - github.com/bwmarrin/discordgo
            - github.com/gorilla/websocket
            - golang.org/x/time
        limit:
          list-mode: strict
          files: ["**/bot/internal/limit/*.go", "!$test"]
          allow:
            - $gostd
            - mazebot/bot/internal/backoff
        rest:
          list-mode: strict
          files: ["**/bot/internal/rest/*.go", "!$test"]
          allow:
            - $gostd
            - mazebot/bot/internal/backoff
            - mazebot/bot/internal/wire
            - github.com/bwmarrin/discordgo
        wire:
          list-mode: strict
          files: ["**/bot/internal/wire/*.go", "!$test"]
          allow:
            - $gostd
            - github.com/bwmarrin/discordgo
        cli:
          list-mode: strict
          files: ["**/internal/cli/*.go", "!$test"]
          allow:
            - $gostd
            - mazebot/commands
            - mazebot/maze$
            - mazebot/maze/mapfile/grade
            - mazebot/internal/tui
            - mazebot/internal/game
            - mazebot/internal/phrase
            - github.com/natefinch/atomic
            - golang.org/x/term
        tui:
          list-mode: strict
          files: ["**/internal/tui/*.go", "!$test"]
          allow:
            - $gostd
            - mazebot/maze$
            - mazebot/render
            - mazebot/internal/game
            - golang.org/x/term
        config:
          list-mode: strict
          files: ["**/internal/config/*.go", "!$test"]
          allow:
            - $gostd
            - github.com/joho/godotenv
            - golang.org/x/text
  exclusions:
    presets: [std-error-handling]

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
