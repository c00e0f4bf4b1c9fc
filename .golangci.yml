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
          files: ["**/puzzle/**/*.go", "**/backtrack/*.go", "**/internal/cube/*.go", "**/internal/kind/*/split.go"]
          deny:
            - pkg: github.com/satpuzzle/satpuzzle/sat
              desc: checkers, backtrackers and the split stay independent of SAT
            - pkg: github.com/satpuzzle/satpuzzle/encode
              desc: checkers, backtrackers and the split stay independent of SAT
        decode:
          files: ["!$test", "${base-path}/decode/**"]
          deny:
            - pkg: github.com/satpuzzle/satpuzzle/encode
              desc: old exports must outlive encoder changes
        # Of the project, each layer may import what it lists. The front ends, on top, may import any.
        layer-base:
          files: ["!$test", "${base-path}/internal/base/**"]
          list-mode: lax
          deny: &project
            - pkg: github.com/satpuzzle/satpuzzle
              desc: a layer imports only itself and those below it
          allow:
            - github.com/satpuzzle/satpuzzle/internal/base
        layer-puzzles:
          files: ["!$test", "${base-path}/puzzle/**", "${base-path}/internal/options/**", "${base-path}/cnf/**"]
          list-mode: lax
          deny: *project
          allow:
            - github.com/satpuzzle/satpuzzle/internal/base
            - github.com/satpuzzle/satpuzzle/internal/options
            - github.com/satpuzzle/satpuzzle/puzzle
            - github.com/satpuzzle/satpuzzle/cnf
        layer-structure:
          files: ["!$test", "${base-path}/internal/{alphametic,jigsaw,primes,cube,facts,source}/**"]
          list-mode: lax
          deny: *project
          allow:
            - github.com/satpuzzle/satpuzzle/internal/base
            - github.com/satpuzzle/satpuzzle/internal/options
            - github.com/satpuzzle/satpuzzle/puzzle
            - github.com/satpuzzle/satpuzzle/cnf
            - github.com/satpuzzle/satpuzzle/internal/alphametic
            - github.com/satpuzzle/satpuzzle/internal/jigsaw
            - github.com/satpuzzle/satpuzzle/internal/primes
            - github.com/satpuzzle/satpuzzle/internal/cube
            - github.com/satpuzzle/satpuzzle/internal/facts
            - github.com/satpuzzle/satpuzzle/internal/source
        layer-formulas:
          files: ["!$test", "${base-path}/encode/**", "${base-path}/decode/**", "${base-path}/sat/**"]
          list-mode: lax
          deny: *project
          allow:
            - github.com/satpuzzle/satpuzzle/internal/base
            - github.com/satpuzzle/satpuzzle/internal/options
            - github.com/satpuzzle/satpuzzle/puzzle
            - github.com/satpuzzle/satpuzzle/cnf
            - github.com/satpuzzle/satpuzzle/internal/alphametic
            - github.com/satpuzzle/satpuzzle/internal/jigsaw
            - github.com/satpuzzle/satpuzzle/internal/primes
            - github.com/satpuzzle/satpuzzle/internal/cube
            - github.com/satpuzzle/satpuzzle/internal/facts
            - github.com/satpuzzle/satpuzzle/internal/source
            - github.com/satpuzzle/satpuzzle/encode
            - github.com/satpuzzle/satpuzzle/decode
            - github.com/satpuzzle/satpuzzle/sat
        layer-kinds:
          files: ["!$test", "${base-path}/internal/kind/**"]
          list-mode: lax
          deny: *project
          allow:
            - github.com/satpuzzle/satpuzzle/internal/base
            - github.com/satpuzzle/satpuzzle/internal/options
            - github.com/satpuzzle/satpuzzle/puzzle
            - github.com/satpuzzle/satpuzzle/cnf
            - github.com/satpuzzle/satpuzzle/internal/alphametic
            - github.com/satpuzzle/satpuzzle/internal/jigsaw
            - github.com/satpuzzle/satpuzzle/internal/primes
            - github.com/satpuzzle/satpuzzle/internal/cube
            - github.com/satpuzzle/satpuzzle/internal/facts
            - github.com/satpuzzle/satpuzzle/internal/source
            - github.com/satpuzzle/satpuzzle/encode
            - github.com/satpuzzle/satpuzzle/decode
            - github.com/satpuzzle/satpuzzle/sat
            - github.com/satpuzzle/satpuzzle/internal/kind
        layer-engine:
          files: ["!$test", "${base-path}/internal/engine/**"]
          list-mode: lax
          deny: *project
          allow:
            - github.com/satpuzzle/satpuzzle/internal/base
            - github.com/satpuzzle/satpuzzle/internal/options
            - github.com/satpuzzle/satpuzzle/puzzle
            - github.com/satpuzzle/satpuzzle/cnf
            - github.com/satpuzzle/satpuzzle/internal/alphametic
            - github.com/satpuzzle/satpuzzle/internal/jigsaw
            - github.com/satpuzzle/satpuzzle/internal/primes
            - github.com/satpuzzle/satpuzzle/internal/cube
            - github.com/satpuzzle/satpuzzle/internal/facts
            - github.com/satpuzzle/satpuzzle/internal/source
            - github.com/satpuzzle/satpuzzle/encode
            - github.com/satpuzzle/satpuzzle/decode
            - github.com/satpuzzle/satpuzzle/sat
            - github.com/satpuzzle/satpuzzle/internal/kind
            - github.com/satpuzzle/satpuzzle/internal/engine
        layer-midend:
          files: ["!$test", "${base-path}/internal/midend/**"]
          list-mode: lax
          deny: *project
          allow:
            - github.com/satpuzzle/satpuzzle/internal/base
            - github.com/satpuzzle/satpuzzle/internal/options
            - github.com/satpuzzle/satpuzzle/puzzle
            - github.com/satpuzzle/satpuzzle/cnf
            - github.com/satpuzzle/satpuzzle/internal/alphametic
            - github.com/satpuzzle/satpuzzle/internal/jigsaw
            - github.com/satpuzzle/satpuzzle/internal/primes
            - github.com/satpuzzle/satpuzzle/internal/cube
            - github.com/satpuzzle/satpuzzle/internal/facts
            - github.com/satpuzzle/satpuzzle/internal/source
            - github.com/satpuzzle/satpuzzle/encode
            - github.com/satpuzzle/satpuzzle/decode
            - github.com/satpuzzle/satpuzzle/sat
            - github.com/satpuzzle/satpuzzle/internal/kind
            - github.com/satpuzzle/satpuzzle/internal/engine
            - github.com/satpuzzle/satpuzzle/internal/midend
        layer-library:
          files: ["!$test", "${base-path}/solve/**", "${base-path}/explain/**", "${base-path}/audit/**"]
          list-mode: lax
          deny: *project
          allow:
            - github.com/satpuzzle/satpuzzle/internal/base
            - github.com/satpuzzle/satpuzzle/internal/options
            - github.com/satpuzzle/satpuzzle/puzzle
            - github.com/satpuzzle/satpuzzle/cnf
            - github.com/satpuzzle/satpuzzle/internal/alphametic
            - github.com/satpuzzle/satpuzzle/internal/jigsaw
            - github.com/satpuzzle/satpuzzle/internal/primes
            - github.com/satpuzzle/satpuzzle/internal/cube
            - github.com/satpuzzle/satpuzzle/internal/facts
            - github.com/satpuzzle/satpuzzle/internal/source
            - github.com/satpuzzle/satpuzzle/encode
            - github.com/satpuzzle/satpuzzle/decode
            - github.com/satpuzzle/satpuzzle/sat
            - github.com/satpuzzle/satpuzzle/internal/kind
            - github.com/satpuzzle/satpuzzle/internal/engine
            - github.com/satpuzzle/satpuzzle/internal/midend
            - github.com/satpuzzle/satpuzzle/solve
            - github.com/satpuzzle/satpuzzle/explain
        no-kind-by-name:
          files: ["!$test", "${base-path}/cmd/**", "${base-path}/web/**", "**/internal/engine/**", "**/internal/midend/**"]
          list-mode: lax
          allow:
            - github.com/satpuzzle/satpuzzle/internal/kind/catalog
          deny:
            - pkg: github.com/satpuzzle/satpuzzle/internal/kind/
              desc: the engine, the mid-end and the front ends name no puzzle
            - pkg: github.com/satpuzzle/satpuzzle/puzzle/
              desc: the engine, the mid-end and the front ends name no puzzle
        no-system:
          files: ["!$test", "**/internal/kind/**", "**/internal/engine/**", "**/internal/midend/**"]
          deny:
            - pkg: os
              desc: files, terminals and processes belong to the command
  exclusions:
    presets:
      - std-error-handling
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
