package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/satpuzzle/satpuzzle/cmd/satpuzzle/internal/worker"
	"github.com/satpuzzle/satpuzzle/internal/base/notices"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
)

// These are the categories of commands. The library sorts them by name.
const (
	basicCommands   = "Basic commands"
	formulaCommands = "Commands for formulas and solvers"
	makingCommands  = "Commands that make puzzles"
	otherCommands   = "Other commands"
)

const aboutInput = `INPUT is a file, or the puzzle itself.
Without INPUT, or if it is -, the puzzle is read from standard input.`

func runApp(ctx context.Context, args []string) error {
	if len(args) > 1 && slices.Contains([]string{"--help", "-help", "-h", "h"}, args[1]) {
		args = slices.Concat(args[:1], []string{"help"}, args[2:])
	}
	app := &cli.App{
		Name:      "satpuzzle",
		Usage:     "solve three kinds of puzzle by turning them into formulas for a SAT solver",
		UsageText: "satpuzzle COMMAND KIND [INPUT] [flags]",
		Version:   version(),
		Description: `KIND is one of the puzzles below. ` + aboutInput + `

Examples:
$ satpuzzle solve alphametic SEND+MORE=MONEY --all --format plain
Yes
9567+1085=10652

$ satpuzzle solve primes 11 1
$ satpuzzle generate jigsaw --size 6x6 --letters 9 | satpuzzle solve jigsaw`,
		Commands: append(commandsFor(args), helpCommand()),
		Flags: []cli.Flag{
			&cli.BoolFlag{Name: "help", Aliases: []string{"h"}, Usage: "show this help", DisableDefaultText: true},
			switchFlag("licenses", "print the licences of the code that satpuzzle contains"),
		},
		HideHelp:                  true, // The library's help has no topics, and cannot show the flags of one kind.
		Action:                    withoutCommand,
		OnUsageError:              usageError,
		ExitErrHandler:            func(*cli.Context, error) {}, // Only main may exit.
		EnableBashCompletion:      true,
		DisableSliceFlagSeparator: true,
	}
	for _, command := range app.Commands {
		command.HideHelpCommand = true // "h" and "help" may be words of a puzzle.
		command.OnUsageError = usageError
		command.BashComplete = complete
	}
	if len(args) > 2 && args[len(args)-1] != completionFlag {
		if command := app.Command(args[1]); command != nil {
			reordered, err := flagsFirst(command, args[2:])
			switch {
			case errors.Is(err, errWantsHelp):
				args = slices.Concat(args[:1], []string{"help", "--"}, args[1:])
			case err != nil:
				return err
			default:
				args = slices.Concat(args[:2], reordered)
			}
		}
	}
	return app.RunContext(ctx, args)
}

// commands names each command, in the order of the help, and gives the function that builds it.
var commands = []struct {
	name  string
	build func() *cli.Command
}{
	{"solve", solveCommand},
	{"count", countCommand},
	{"check", checkCommand},
	{"explain", explainCommand},
	{"encode", encodeCommand},
	{"decode", decodeCommand},
	{"audit", auditCommand},
	{"compare", compareCommand},
	{"trace", traceCommand},
	{"generate", generateCommand},
	{"worksheet", worksheetCommand},
	{"merge", mergeCommand},
	{"completion", completionCommand},
	{worker.Command, workerCommand},
}

// commandsFor builds only the command that is named, if one is. Setting up the flags of them all
// would take a tenth of a small puzzle's run.
func commandsFor(args []string) (built []*cli.Command) {
	wanted := commands
	for i, c := range commands {
		if len(args) > 1 && args[1] == c.name {
			wanted = commands[i : i+1]
		}
	}
	for _, c := range wanted {
		command := c.build()
		command.Name, command.Flags = c.name, forParsing(command.Flags)
		built = append(built, command)
	}
	return built
}

func workerCommand() *cli.Command {
	return &cli.Command{Hidden: true, Action: func(c *cli.Context) error {
		return worker.Serve(c.Context, os.Stdin, os.Stdout)
	}}
}

func withoutCommand(c *cli.Context) error {
	if c.Bool("licenses") {
		_, err := io.WriteString(besideProgress{os.Stdout}, notices.Text)
		return err
	}
	return commandError(c)
}

func usageError(c *cli.Context, err error, _ bool) error {
	_, name, _ := strings.Cut(err.Error(), "not defined: ")
	return fmt.Errorf("%w%s; see %s --help", err, text.DidYouMean(name, flagNames(c.Command.Flags)), c.Command.HelpName)
}

// flagNames returns the long name of each flag, with its dashes.
func flagNames(flags []cli.Flag) (names []string) {
	for _, flag := range flags {
		names = append(names, "--"+flag.Names()[0])
	}
	return names
}

var errWantsHelp = errors.New("help is wanted")

// flagsFirst moves flags ahead of arguments, where the parser looks for them.
// An argument such as -A=B or -1 is a puzzle, not a flag.
func flagsFirst(command *cli.Command, args []string) ([]string, error) {
	takesValue := map[string]bool{"h": false, "help": false}
	for _, flag := range command.Flags {
		_, isSwitch := flag.(*cli.BoolFlag)
		for _, name := range flag.Names() {
			takesValue[name] = !isSwitch
		}
	}
	var flags, rest []string
	for i := 0; i < len(args); i++ {
		arg := args[i]
		name, _, hasValue := strings.Cut(strings.TrimLeft(arg, "-"), "=")
		needsValue, known := takesValue[name]
		switch {
		case arg == "--":
			rest, i = append(rest, args[i+1:]...), len(args)
		case arg == "-" || !strings.HasPrefix(arg, "-"):
			rest = append(rest, arg)
		case !known && !strings.HasPrefix(arg, "--") && strings.ContainsAny(arg, "0123456789=<>+*/( "):
			rest = append(rest, arg)
		case !known:
			return nil, fmt.Errorf("%s has no flag %s%s; see satpuzzle %[1]s --help",
				command.Name, text.Quote(arg), text.DidYouMean(name, flagNames(command.Flags)))
		case name == "h" || name == "help":
			return nil, errWantsHelp
		case needsValue && !hasValue && i+1 == len(args):
			return nil, fmt.Errorf("%s needs a value", arg)
		case needsValue && !hasValue:
			flags = append(flags, arg, args[i+1])
			i++
		default:
			flags = append(flags, arg)
		}
	}
	return slices.Concat(flags, []string{"--"}, rest), nil
}
