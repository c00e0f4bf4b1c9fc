version: "2"
linters:
  default: standard
  enable:
    - depguard
    - errorlint
    - exhaustive
    - gocritic
    - misspell
    - nilerr
    - nolintlint
    - unconvert
    - unparam
  settings:
    exhaustive:
      ignore-types: "(tokenKind|present\\.Format|cnf\\.Verdict)$"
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
              desc: the parser of flags belongs to the command
        no-sat:
          files: ["**/puzzle/**/*.go", "**/backtrack/*.go", "**/internal/split/*.go", "**/internal/kind/*/split.go"]
          deny:
            - pkg: github.com/satpuzzle/satpuzzle/sat
              desc: checkers, backtrackers and the split stay independent of SAT
            - pkg: github.com/satpuzzle/satpuzzle/encode
              desc: checkers, backtrackers and the split stay independent of SAT
        decode:
          files: ["**/decode/decode.go"]
          deny:
            - pkg: github.com/satpuzzle/satpuzzle/encode
              desc: old exports must outlive encoder changes
        below-kinds:
          files: ["!$test", "!**/cmd/**", "!**/bench/*.go", "!**/solve/*.go", "!**/explain/*.go", "!**/internal/kind/**", "!**/internal/search/*.go", "!**/internal/reason/*.go", "!**/internal/catalog/*.go"]
          deny:
            - pkg: github.com/satpuzzle/satpuzzle/internal/kind
              desc: a floor imports only those below it
        below-search:
          files: ["!$test", "!**/cmd/**", "!**/solve/*.go", "!**/explain/*.go", "!**/internal/reason/*.go"]
          deny:
            - pkg: github.com/satpuzzle/satpuzzle/internal/search
              desc: a floor imports only those below it
            - pkg: github.com/satpuzzle/satpuzzle/internal/catalog
              desc: a floor imports only those below it
        no-kind-by-name:
          files: ["**/cmd/**", "**/internal/search/*.go", "**/internal/reason/*.go", "!$test"]
          deny:
            - pkg: github.com/satpuzzle/satpuzzle/internal/kind/
              desc: the search and the command name no puzzle
            - pkg: github.com/satpuzzle/satpuzzle/puzzle/
              desc: the search and the command name no puzzle
  exclusions:
    presets:
      - std-error-handling
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
