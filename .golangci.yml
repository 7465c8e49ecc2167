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
        tiling:
          list-mode: strict
          files: ["**/maze/tiling/*.go", "!$test"]
          allow:
            - $gostd
            - mazebot/maze$
            - mazebot/internal/bitmap
            - mazebot/internal/phrase
            - mazebot/internal/stat
            - golang.org/x/text/unicode/norm
        readers:
          list-mode: strict
          files: ["**/maze/mapfile/*.go", "**/internal/read/**", "**/internal/grade/**", "!$test"]
          allow:
            - $gostd
            - mazebot/maze$
            - mazebot/internal/read
            - mazebot/internal/phrase
            - mazebot/internal/bitmap
            - mazebot/internal/moves
            - mazebot/internal/stat
            - mazebot/render/theme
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
            - mazebot/render/theme
            - github.com/fogleman/gg
            - golang.org/x
            - codeberg.org/go-pdf/fpdf
            - github.com/hashicorp/golang-lru/v2
            - github.com/klauspost/compress
        game:
          list-mode: strict
          files: ["**/internal/game/*.go", "!$test"]
          allow:
            - $gostd
            - github.com/hashicorp/golang-lru/v2
            - mazebot/maze$
            - mazebot/maze/tiling
            - mazebot/render
            - mazebot/internal/date
            - mazebot/internal/phrase
            - mazebot/internal/stat
        scores:
          list-mode: strict
          files: ["**/internal/scores/*.go", "!$test"]
          allow:
            - $gostd
            - mazebot/internal/date
            - mazebot/internal/zone
            - mazebot/internal/phrase
            - github.com/gofrs/flock
            - modernc.org/sqlite
            - github.com/jackc/pgx/v5
        framework:
          list-mode: strict
          files: ["**/commands/*.go", "!$test"]
          allow:
            - $gostd
            - mazebot/maze$
            - mazebot/internal/game
            - mazebot/internal/grade
            - mazebot/internal/phrase
            - mazebot/internal/read$
        features:
          list-mode: strict
          files: ["**/commands/*/**", "!$test"]
          allow:
            - $gostd
            - mazebot/commands
            - mazebot/maze
            - mazebot/render
            - mazebot/internal/date
            - mazebot/internal/game
            - mazebot/internal/grade
            - mazebot/internal/moves
            - mazebot/internal/phrase
            - mazebot/internal/read
            - mazebot/internal/scores
            - mazebot/internal/zone
            - github.com/dustin/go-humanize
            - github.com/hashicorp/golang-lru/v2
            - golang.org/x/sync
        database:
          files: ["**/commands/**", "!**/commands/scoring/**", "!$test"]
          deny:
            - {pkg: mazebot/internal/scores, desc: only the scoring feature uses the database}
        bot:
          list-mode: strict
          files: ["**/bot/*.go", "!$test"]
          allow:
            - $gostd
            - mazebot/bot/internal
            - mazebot/commands$
            - mazebot/internal/phrase
            - mazebot/internal/scores
            - github.com/bwmarrin/discordgo
            - github.com/hashicorp/golang-lru/v2
            - golang.org/x
        transport:
          list-mode: strict
          files: ["**/bot/internal/**", "!$test"]
          allow:
            - $gostd
            - mazebot/bot/internal
            - github.com/bwmarrin/discordgo
            - github.com/gorilla/websocket
            - golang.org/x
        terminal:
          list-mode: strict
          files: ["**/internal/terminal/**", "!$test"]
          allow:
            - $gostd
            - mazebot/commands$
            - mazebot/commands/figure
            - mazebot/maze$
            - mazebot/render
            - mazebot/internal/game
            - mazebot/internal/grade
            - mazebot/internal/phrase
            - mazebot/internal/terminal/tui
            - github.com/natefinch/atomic
            - golang.org/x/term
            - golang.org/x/text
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
