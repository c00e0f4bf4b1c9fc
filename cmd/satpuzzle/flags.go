package main

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/base/settings"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/kind/catalog"
	"github.com/satpuzzle/satpuzzle/internal/midend"
	"github.com/satpuzzle/satpuzzle/internal/midend/present"
)

const maxJobs = 1024

// valueFlag returns a string flag. Numbers use it too, since the library would read 010 as 8.
func valueFlag(name, usage string) cli.Flag { return &cli.StringFlag{Name: name, Usage: usage} }

func switchFlag(name, usage string) cli.Flag {
	return &cli.BoolFlag{Name: name, Usage: usage, DisableDefaultText: true}
}

func fileFlag(name, usage string) cli.Flag {
	return &cli.StringFlag{Name: name, Usage: usage, TakesFile: true}
}

func repeatedFlag(name, usage string) cli.Flag {
	return &cli.StringSliceFlag{Name: name, Usage: usage + " (can be repeated)"}
}

func flagWithDefault[T ~string](name, usage string, fallback T) cli.Flag {
	return &cli.StringFlag{Name: name, Usage: usage, Value: string(fallback), DefaultText: string(fallback)}
}

// inCategory puts flags under a heading of the help. The library sorts the headings by name, so
// the common flags, which have none, come first.
func inCategory(category string, flags ...cli.Flag) []cli.Flag {
	for _, flag := range flags {
		switch flag := flag.(type) {
		case *cli.StringFlag:
			flag.Category = category
		case *cli.StringSliceFlag:
			flag.Category = category
		case *cli.BoolFlag:
			flag.Category = category
		}
	}
	return flags
}

func categoryOf(k *kind.Kind) string { return "Flags for " + k.Name }

// perKind returns the flags that each kind has, in that kind's category. Several kinds may have a
// flag of the same name, each with its own help.
func perKind(flagsFor func(*kind.Kind) []cli.Flag) (flags []cli.Flag) {
	for _, k := range catalog.Kinds {
		flags = append(flags, inCategory(categoryOf(k), flagsFor(k)...)...)
	}
	return flags
}

// forParsing keeps one flag of each name. It also removes the categories, for which the library
// would format the help of every flag on every run.
func forParsing(flags []cli.Flag) []cli.Flag {
	seen := map[string]bool{}
	return inCategory("", slices.DeleteFunc(flags, func(flag cli.Flag) bool {
		name := flag.Names()[0]
		isRepeat := seen[name]
		seen[name] = true
		return isRepeat
	})...)
}

func onlyIf(condition bool, flags ...cli.Flag) []cli.Flag {
	if !condition {
		return nil
	}
	return flags
}

func outputFlag() cli.Flag {
	return &cli.StringFlag{Name: "output", Aliases: []string{"o"}, Usage: "write to `FILE` instead of standard output", TakesFile: true}
}

func formatFlag(formats []present.Format) cli.Flag {
	usage := "write the output in this `FORMAT`: " + text.List(namesOf(formats), "or")
	if formats[0] == present.Auto {
		usage += "; auto is pretty on a terminal and plain elsewhere"
	}
	return flagWithDefault("format", usage, formats[0])
}

func namesOf[T ~string](values []T) (names []string) {
	for _, value := range values {
		names = append(names, string(value))
	}
	return names
}

func encodingFlag(fallback encode.Encoding) cli.Flag {
	return flagWithDefault("encoding", "build the formula with the encoding `NAME`; see 'satpuzzle help encodings'", fallback)
}

func batchFlags() []cli.Flag {
	return perKind(func(k *kind.Kind) []cli.Flag {
		return onlyIf(k.OneLine, switchFlag("batch", "treat each line of the input as a separate puzzle"))
	})
}

func timeoutFlag() cli.Flag {
	return valueFlag("timeout", "give up on a puzzle after this `TIME`, such as 10s or 2m")
}

// orderFlags returns --order for the kinds that have it. The lead says what the command does with an order.
func orderFlags(lead string) []cli.Flag {
	return perKind(func(k *kind.Kind) []cli.Flag {
		orders := k.Guide.Orders
		if orders == nil {
			return nil
		}
		usage := fmt.Sprintf("%s in this `ORDER`: %s, or a file with %s", lead, strings.Join(orders.Names, ", "), orders.Grid)
		return []cli.Flag{&cli.StringSliceFlag{Name: "order", TakesFile: true, Usage: usage}}
	})
}

const solveInOrder = "use backtracking, and fill the cells"

func shardFlag() cli.Flag {
	return valueFlag("shard", "split the puzzle into N parts and take only part K, given as `K/N`; see 'satpuzzle help merge'")
}

func statsFlag() cli.Flag {
	return switchFlag("stats", "print the formula's size and the time taken on standard error")
}

// A flagSet picks some of a kind's own options.
type flagSet func(*kind.Kind) []settings.Option

func ofPuzzles(k *kind.Kind) []settings.Option    { return k.Options }
func ofSuites(k *kind.Kind) []settings.Option     { return k.Suite.Options }
func ofGenerators(k *kind.Kind) []settings.Option { return k.Generator.Options }

// kindFlags returns the flags for the options of all kinds.
func kindFlags(set flagSet) []cli.Flag {
	return perKind(func(k *kind.Kind) []cli.Flag { return flagsOf(set(k)) })
}

func flagsOf(options []settings.Option) (flags []cli.Flag) {
	for _, f := range options {
		switch usage := f.Usage; f.Arity {
		case settings.OneValue, settings.Document:
			flags = append(flags, valueFlag(f.Name, usage))
		case settings.Switch:
			flags = append(flags, switchFlag(f.Name, usage))
		case settings.Repeated:
			flags = append(flags, repeatedFlag(f.Name, usage))
		}
	}
	return flags
}

// A flagReader reads and checks flag values, and records the first error.
type flagReader struct {
	settings.Settings
	c *cli.Context
}

func readFlags(c *cli.Context) *flagReader {
	running = c.Command
	f := &flagReader{*settings.New(), c}
	given := c.LocalFlagNames() // IsSet would run a regular expression for every pair of flags.
	for _, flag := range c.Command.Flags {
		name := flag.Names()[0]
		if !slices.Contains(given, name) {
			continue
		}
		switch flag.(type) {
		case *cli.StringSliceFlag:
			f.Values[name] = c.StringSlice(name)
		case *cli.BoolFlag:
			if c.Bool(name) {
				f.Values[name] = []string{}
			} else {
				f.Off = append(f.Off, name)
			}
		default:
			f.Values[name] = []string{c.String(name)}
		}
	}
	f.fetchOrders()
	return f
}

func (f *flagReader) jobs() int { return int(f.Number("jobs", 1, 1, maxJobs)) }

func (f *flagReader) format(allowed []present.Format) present.Format {
	format := present.Format(f.c.String("format"))
	if !slices.Contains(allowed, format) {
		names := namesOf(allowed)
		f.Fail(fmt.Errorf("unknown format %s%s; the formats of %s are %s",
			text.Quote(string(format)), text.DidYouMean(string(format), names), f.c.Command.Name, strings.Join(names, ", ")))
	}
	return format
}

func (f *flagReader) oneStandardInput(paths ...string) {
	first := slices.Index(paths, "-")
	f.FailIf(first >= 0 && slices.Contains(paths[first+1:], "-"), "only one of the inputs can be standard input")
}

// batch reports whether there is a puzzle on each line.
func (f *flagReader) batch(k *kind.Kind) bool {
	f.FailIf(f.Has("batch") && !k.OneLine, "--batch reads a puzzle from each line, but a %s does not fit on one line", k.Name)
	return f.Has("batch")
}

func (f *flagReader) puzzleReader(k *kind.Kind) puzzleReader {
	return puzzleReader{midend.NewReader(k, &f.Settings), new(time.Duration)}
}

// fetchOrders reads the files that --order names. An order that a kind knows by name is its own text.
func (f *flagReader) fetchOrders() {
	var known []string
	for _, k := range catalog.Kinds {
		if k.Guide.Orders != nil {
			known = append(known, k.Guide.Orders.Names...)
		}
	}
	takes := "--order takes " + text.List(append(known, "a file"), "or")
	for _, name := range f.Values["order"] {
		f.FailIf(name == "", "%s", takes)
		f.FailIf(name == "-", "%s, and not standard input", takes)
		if f.Files[name] = name; f.Err == nil && !slices.Contains(known, name) {
			var err error
			f.Files[name], _, err = readText(f.c.Context, name)
			f.FailIf(err != nil, "%s: %w%s", takes, err, text.DidYouMean(name, known))
		}
	}
}
