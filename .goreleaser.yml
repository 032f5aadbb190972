version: 2
project_name: tictactoe
dist: .dist

before:
  hooks: [.ci/package/extras]

snapshot:
  version_template: "{{ .Version }}+{{ .ShortCommit }}"

builds:
  - env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X tictactoe/internal/cli.release={{ .Version }}"]

archives:
  - wrap_in_directory: true
    format_overrides: [{goos: windows, formats: [zip]}]
    files: [README.md, docs, {src: .extras/NOTICES, strip_parent: true}]

checksum:
  name_template: checksums.txt

nfpms:
  - formats: [deb, rpm]
    description: Noughts and crosses, and five in a row, in the terminal
    maintainer: The tictactoe project
    section: games
    contents:
      - {src: .extras/tictactoe.6.gz, dst: /usr/share/man/man6/tictactoe.6.gz}
      - {src: .extras/tictactoe.bash, dst: /usr/share/bash-completion/completions/tictactoe}
      - {src: .extras/tictactoe.fish, dst: /usr/share/fish/vendor_completions.d/tictactoe.fish}
      - {src: .extras/tictactoe.zsh, dst: /usr/share/zsh/vendor-completions/_tictactoe, packager: deb}
      - {src: .extras/tictactoe.zsh, dst: /usr/share/zsh/site-functions/_tictactoe, packager: rpm}
      - {src: .ci/package/tictactoe.service, dst: /usr/lib/systemd/system/tictactoe.service}
      - {src: .extras/NOTICES, dst: /usr/share/doc/tictactoe/NOTICES}
      - {src: README.md, dst: /usr/share/doc/tictactoe/README.md}
      - {src: docs, dst: /usr/share/doc/tictactoe/docs}

release:
  disable: true
