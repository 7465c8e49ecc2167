version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - depguard
    - errorlint
    - gochecknoinits
    - gocritic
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
    # Imports point one way; docs/architecture.md has the picture.
    depguard:
      rules:
        maze:
          list-mode: strict
          files: ["**/maze/*.go", "!$test"]
          allow: [$gostd]
        mapfile:
          list-mode: strict
          files: ["**/maze/mapfile/*.go", "!$test"]
          allow: [$gostd, mazebot/maze$, mazebot/internal/quote, golang.org/x/text, golang.org/x/image]
        render:
          list-mode: strict
          files: ["**/render/*.go", "!$test"]
          allow: [$gostd, mazebot/maze$, github.com/fogleman/gg]
        game:
          list-mode: strict
          files: ["**/internal/game/*.go", "!$test"]
          allow: [$gostd, mazebot/maze$]
        commands:
          list-mode: strict
          files: ["**/commands/*.go", "!$test"]
          allow: [$gostd, mazebot/maze, mazebot/render, mazebot/internal/game, mazebot/internal/quote]
        bot:
          list-mode: strict
          files: ["**/bot/*.go", "!$test"]
          allow: [$gostd, mazebot/commands, github.com/bwmarrin/discordgo, github.com/gorilla/websocket]
        cli:
          list-mode: strict
          files: ["**/internal/cli/*.go", "!$test"]
          allow: [$gostd, mazebot/commands, mazebot/maze$, mazebot/internal/tui, mazebot/internal/game, mazebot/internal/quote, golang.org/x/term]
        tui:
          list-mode: strict
          files: ["**/internal/tui/*.go", "!$test"]
          allow: [$gostd, mazebot/maze$, mazebot/render, mazebot/internal/game, golang.org/x/term]
        config:
          list-mode: strict
          files: ["**/internal/config/*.go", "!$test"]
          allow: [$gostd, github.com/joho/godotenv, golang.org/x/text]
  exclusions:
    presets: [std-error-handling]

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
