package main

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/satpuzzle/satpuzzle/internal/kind/catalog"
)

// completionFlag ends a command line that only asks what could come next.
const completionFlag = "--generate-bash-completion"

// Each script passes on the finished words, and "-" if a flag is being typed.
// Where the program suggests nothing, the shell completes file names.
const (
	bashCompletion = `_satpuzzle() {
  local word=${COMP_WORDS[COMP_CWORD]} before=("${COMP_WORDS[@]:1:COMP_CWORD-1}")
  [[ " ${before[*]} " == *" -- "* ]] && return
  [[ $word == -* ]] && before+=(-)
  COMPREPLY=($(compgen -W "$(satpuzzle "${before[@]}" --generate-bash-completion 2>/dev/null)" -- "$word"))
}
complete -o default -F _satpuzzle satpuzzle
`
	zshCompletion = `#compdef satpuzzle
_satpuzzle() {
  local -a before=("${(@Q)words[2,CURRENT-1]}") offers
  if (( ! ${before[(Ie)--]} )); then
    [[ $PREFIX == -* ]] && before+=(-)
    offers=(${(f)"$(satpuzzle "${before[@]}" --generate-bash-completion 2>/dev/null)"})
  fi
  compadd -a offers || _files
}
if [[ $funcstack[1] == _satpuzzle ]]; then
  _satpuzzle "$@"
else
  (( $+functions[compdef] )) || { autoload -Uz compinit && compinit -i }
  compdef _satpuzzle satpuzzle
fi
`
	fishCompletion = `function __satpuzzle_offers
  set -l before (commandline -opc)
  set -e before[1]
  contains -- -- $before; and return 1
  string match -q -- '-*' (commandline -ct); and set -a before -
  satpuzzle $before --generate-bash-completion 2>/dev/null | string match -r '.+'
end
complete -c satpuzzle -n '__satpuzzle_offers >/dev/null' -f -a '(__satpuzzle_offers)'
`
)

func completionCommand() *cli.Command {
	return &cli.Command{
		Category: otherCommands, Usage: "print a script that completes commands and flags in your shell", ArgsUsage: "SHELL",
		Description: `SHELL is bash, zsh or fish.

Examples:
# Turn on completion in bash. Put this line in ~/.bashrc to keep it.
$ source <(satpuzzle completion bash)

# Install completion for fish.
$ satpuzzle completion fish > ~/.config/fish/completions/satpuzzle.fish`,
		Action: func(c *cli.Context) (err error) {
			var script string
			switch strings.Join(c.Args().Slice(), " ") {
			case "bash":
				script = bashCompletion
			case "zsh":
				script = zshCompletion
			case "fish":
				script = fishCompletion
			default:
				err = errors.New("completion needs the name of a shell: bash, zsh or fish")
			}
			if err == nil {
				_, err = fmt.Print(script)
			}
			return err
		},
	}
}

// complete suggests a command's flags, or the kinds where one comes next.
func complete(c *cli.Context) {
	switch last := os.Args[len(os.Args)-2]; {
	case last == "-":
		fmt.Println(strings.Join(flagNames(c.Command.Flags), "\n"))
	case last == "help" && c.Command.Name == "help":
		fmt.Println(strings.Join(helpNames(), "\n"))
	case last == c.Command.Name && c.Command.ArgsUsage == "SHELL":
		fmt.Println("bash\nzsh\nfish")
	case last == c.Command.Name && strings.HasPrefix(c.Command.ArgsUsage, "KIND"):
		fmt.Println(strings.Join(catalog.Names(), "\n"))
	}
}
