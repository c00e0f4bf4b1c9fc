version: "2"
linters:
  default: standard
  enable:
    - depguard
    - errorlint
    - gocritic
    - misspell
    - nilerr
    - nolintlint
    - unconvert
    - unparam
  settings:
    depguard:
      rules:
        gophersat:
          files: ["!**/sat/*.go"]
          deny:
            - pkg: github.com/crillab/gophersat
              desc: only package sat knows which of its calls are safe
        cli:
          files: ["!**/cmd/satpuzzle/*.go"]
          deny:
            - pkg: github.com/urfave/cli
              desc: flags belong to the command
        no-sat:
          files: ["**/puzzle/**/*.go", "**/internal/backtrack/*.go", "**/internal/split/*.go"]
          deny:
            - pkg: github.com/satpuzzle/satpuzzle/cnf
              desc: checkers, backtrackers and the split stay independent of SAT
            - pkg: github.com/satpuzzle/satpuzzle/encode
              desc: checkers, backtrackers and the split stay independent of SAT
        decode:
          files: ["**/decode/decode.go"]
          deny:
            - pkg: github.com/satpuzzle/satpuzzle/encode
              desc: old exports must outlive encoder changes
  exclusions:
    presets:
      - std-error-handling
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
