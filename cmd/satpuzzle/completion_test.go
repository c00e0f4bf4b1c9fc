//go:build linux

package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/satpuzzle/satpuzzle/internal/testkit"
)

// Each script prints what its shell offers for the line in $LINE.
var completers = map[string]string{
	"bash": `source <(satpuzzle completion bash)
		COMP_WORDS=($LINE); [[ $LINE == *' ' ]] && COMP_WORDS+=('')
		COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _satpuzzle; echo "${COMPREPLY[@]}"`,
	"fish": `satpuzzle completion fish | source; complete --do-complete "$LINE"`,
	// zsh completes only in its line editor, so a second one runs on a terminal.
	"zsh": `zmodload zsh/zpty; zpty inner zsh -f
		zpty -w inner 'source <(satpuzzle completion zsh); show() { print -r -- "$BUFFER" > line; exit }'
		zpty -w inner 'zle -N show; bindkey "^B" show; echo RE""ADY'
		zpty -r inner seen '*READY*'; zpty -w -n inner "$LINE"$'\t\x02'
		while zpty -r inner seen; do :; done; cat line`,
}

func TestCompletionInRealShells(t *testing.T) {
	for shell, script := range completers {
		t.Run(shell, func(t *testing.T) {
			testkit.Need(t, shell)
			s := newSandbox(t, "")
			lines := map[string]string{
				"satpuzzle cou": "count", "satpuzzle solve jig": "jigsaw", "satpuzzle count primes --timeo": "--timeout",
			}
			if shell != "bash" { // Bash leaves file names to readline.
				lines["satpuzzle solve jigsaw solv"] = "solver.sh"
			}
			for line, want := range lines {
				cmd, out := s.command(shell, "-c", script)
				cmd.Env = append(cmd.Env, "LINE="+line)
				if err := cmd.Run(); err != nil || !slices.Contains(strings.Fields(out.String()), want) {
					t.Errorf("%q: got %q, %v; want %s", line, out, err, want)
				}
			}
		})
	}
}
