version: "2"

run:
  build-tags: [tune]

linters:
  default: standard
  enable:
    - depguard
    - errorlint
    - gocognit
    - gocritic
    - misspell
    - modernize
    - nilerr
    - revive
    - unconvert
    - unparam
    - usetesting
  settings:
    gocritic:
      disabled-checks: [mapKey] # tests of parsers have spaces in their keys
    gocognit:
      min-complexity: 30
    depguard:
      # The direction of imports. Each rule lists all of this module that a
      # package may use; docs/architecture.md draws it.
      rules:
        rules:
          files: ["**/rules/*.go", "!$test"]
          list-mode: strict
          allow: [$gostd]
        leaves:
          files: ["**/internal/lines/*.go", "**/internal/pace/*.go", "**/internal/terminal/*.go", "**/internal/termtest/*.go", "!$test"]
          list-mode: lax
          deny: &inward
            - pkg: tictactoe/
              desc: against the direction of imports
        on-rules:
          files: ["**/view/*.go", "**/internal/match/*.go", "**/internal/engine/*.go", "!$test"]
          list-mode: lax
          allow: [tictactoe/rules]
          deny: *inward
        on-match:
          files: ["**/internal/phrase/*.go", "!$test"]
          list-mode: lax
          allow: [tictactoe/rules, tictactoe/internal/match]
          deny: *inward
        files:
          files: ["**/internal/record/*.go", "**/internal/store/*.go", "!$test"]
          list-mode: lax
          allow: [tictactoe/rules, tictactoe/internal/match, tictactoe/internal/phrase, tictactoe/internal/engine]
          deny: *inward
        rooms:
          files: ["**/internal/room/*.go", "!$test"]
          list-mode: lax
          allow: [tictactoe/rules, tictactoe/internal/match, tictactoe/internal/pace, tictactoe/internal/store]
          deny: *inward
        on-engine:
          files: ["**/internal/gomocup/*.go", "!$test"]
          list-mode: lax
          allow: [tictactoe/rules, tictactoe/internal/engine, tictactoe/internal/lines]
          deny: *inward
        on-view:
          files: ["**/internal/options/*.go", "!$test"]
          list-mode: lax
          allow: [tictactoe/rules, tictactoe/view, tictactoe/internal/match, tictactoe/internal/engine, tictactoe/internal/store]
          deny: *inward
        faces:
          files: ["**/model/*.go", "**/internal/plain/*.go", "**/internal/wiring/*.go", "!$test"]
          list-mode: lax
          deny:
            - pkg: tictactoe/internal/cli
            - pkg: tictactoe/internal/plain
            - pkg: tictactoe/model
            - pkg: tictactoe/internal/options
            - pkg: tictactoe/internal/server
        server:
          files: ["**/internal/server/*.go", "!$test"]
          list-mode: lax
          deny:
            - pkg: tictactoe/internal/cli
  exclusions:
    rules:
      - path: _test\.go
        linters: [gocognit]

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
