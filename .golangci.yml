version: "2"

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
      # The direction of imports, which docs/architecture.md draws. Above the
      # faces, a wrong import is a cycle, which the compiler refuses.
      rules:
        rules:
          files: ["**/rules/*.go", "!$test"]
          list-mode: strict
          allow: [$gostd]
        leaves:
          files: ["**/internal/awake/*.go", "**/internal/cputime/*.go", "**/internal/lines/*.go", "**/internal/pace/*.go", "**/internal/terminal/*.go", "**/internal/termtest/*.go", "!$test"]
          list-mode: lax
          deny: &inward
            - pkg: tictactoe/
              desc: against the direction of imports
        on-rules:
          files: ["**/view/*.go", "**/internal/match/*.go", "**/internal/engine/*.go", "**/internal/movelist/*.go", "**/internal/solver/*.go", "**/internal/symmetry/*.go", "!$test"]
          list-mode: lax
          allow: [tictactoe/rules]
          deny: *inward
        on-match:
          files: ["**/internal/command/*.go", "**/internal/gametest/*.go", "**/internal/record/*.go", "!$test"]
          list-mode: lax
          allow: [tictactoe/rules, tictactoe/internal/match, tictactoe/internal/movelist, tictactoe/internal/study]
          deny: *inward
        coach:
          files: ["**/internal/coach/*.go", "!$test"]
          list-mode: lax
          allow: [tictactoe/rules, tictactoe/internal/match, tictactoe/internal/movelist, tictactoe/internal/engine, tictactoe/internal/pace, tictactoe/internal/symmetry]
          deny: *inward
        learn:
          files: ["**/internal/learn/*.go", "!$test"]
          list-mode: lax
          allow: [tictactoe/rules, tictactoe/internal/coach]
          deny: *inward
        gomocup:
          files: ["**/internal/gomocup/*.go", "!$test"]
          list-mode: lax
          allow: [tictactoe/rules, tictactoe/internal/match, tictactoe/internal/engine, tictactoe/internal/coach, tictactoe/internal/lines]
          deny: *inward
        display:
          files: ["**/internal/display/*.go", "!$test"]
          list-mode: lax
          allow: [tictactoe/internal/terminal]
          deny: *inward
        picture:
          files: ["**/internal/picture/*.go", "!$test"]
          list-mode: lax
          allow: [tictactoe/view, tictactoe/internal/cputime, tictactoe/internal/display, tictactoe/internal/pace, tictactoe/internal/terminal]
          deny: *inward
        store:
          files: ["**/internal/store/*.go", "!$test"]
          list-mode: lax
          allow: [tictactoe/rules, tictactoe/internal/match, tictactoe/internal/movelist, tictactoe/internal/coach, tictactoe/internal/engine, tictactoe/internal/learn, tictactoe/internal/pace, tictactoe/internal/study, tictactoe/internal/terminal]
          deny: *inward
        study:
          files: ["**/internal/study/*.go", "!$test"]
          list-mode: lax
          allow: [tictactoe/rules, tictactoe/internal/terminal]
          deny: *inward
        library:
          files: ["**/internal/library/*.go", "!$test"]
          list-mode: lax
          allow: [tictactoe/rules, tictactoe/internal/match, tictactoe/internal/store, tictactoe/internal/study, tictactoe/internal/symmetry]
          deny: *inward
        room:
          files: ["**/internal/room/*.go", "!$test"]
          list-mode: lax
          allow: [tictactoe/rules, tictactoe/internal/ladder, tictactoe/internal/match, tictactoe/internal/names, tictactoe/internal/pace, tictactoe/internal/store]
          deny: *inward
        ladder:
          files: ["**/internal/ladder/*.go", "!$test"]
          list-mode: lax
          allow: [tictactoe/rules, tictactoe/internal/match, tictactoe/internal/names, tictactoe/internal/store]
          deny: *inward
        names:
          files: ["**/internal/names/*.go", "!$test"]
          list-mode: lax
          allow: [tictactoe/internal/store, tictactoe/internal/terminal]
          deny: *inward
        work:
          files: ["**/internal/work/*.go", "!$test"]
          list-mode: lax
          allow: [tictactoe/internal/awake, tictactoe/internal/coach, tictactoe/internal/room, tictactoe/internal/store]
          deny: *inward
        steps:
          files: ["**/internal/analysis/*.go", "**/internal/flow/*.go", "**/internal/practice/*.go", "**/internal/screenio/*.go", "!$test"]
          list-mode: lax
          deny: [{pkg: tictactoe/internal/phrase}, {pkg: tictactoe/view}]
        below-the-faces:
          files: ["**/internal/phrase/*.go", "**/internal/plain/*.go", "!$test"]
          list-mode: lax
          deny: [{pkg: tictactoe/view}, {pkg: tictactoe/model}, {pkg: tictactoe/internal/plain}]
        not-in-the-game:
          files: ["!**/internal/train/**", "!$test"]
          list-mode: lax
          deny: [{pkg: tictactoe/internal/train}, {pkg: tictactoe/internal/solver}, {pkg: tictactoe/internal/gametest}, {pkg: tictactoe/internal/store/storetest}, {pkg: tictactoe/internal/study/studytest}]
        faces:
          files: ["**/model/*.go", "!$test"]
          list-mode: lax
          deny: [{pkg: tictactoe/internal/plain}]
  exclusions:
    rules:
      - path: _test\.go
        linters: [gocognit]
      - text: \.Begin - result 0 # an interface asks for it
        linters: [unparam]

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
