package main

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/base/recipe"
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

func outputFlag() cli.Flag {
	return &cli.StringFlag{Name: "output", Aliases: []string{"o"}, Usage: "write to `FILE`, whole or not at all", TakesFile: true}
}

func formatFlag(formats []present.Format) cli.Flag {
	return &cli.StringFlag{Name: "format", Value: string(formats[0]), Usage: "output `FORMAT`: " + joinFormats(formats)}
}

func formatNames(formats []present.Format) (names []string) {
	for _, format := range formats {
		names = append(names, string(format))
	}
	return names
}

func joinFormats(formats []present.Format) string { return strings.Join(formatNames(formats), ", ") }

func encodingFlag(lead string, fallback encode.Encoding) cli.Flag {
	var lists []string
	for _, k := range catalog.Kinds {
		lists = append(lists, k.Name+": "+strings.Trim(fmt.Sprint(k.Encodings), "[]"))
	}
	usage := lead + " (" + strings.Join(lists, "; ") + "; all kinds: textbook), with " + recipe.Modifiers
	return &cli.StringFlag{Name: "encoding", Value: string(fallback), Usage: usage}
}

func batchFlag() cli.Flag {
	return switchFlag("batch", "read one alphametic or primes puzzle a line, and print one result each")
}

func timeoutFlag() cli.Flag {
	return valueFlag("timeout", "give up on a puzzle after this `TIME`: 10s, 2m, or a number of seconds")
}

func orderFlag(usage string) cli.Flag {
	var usages []string
	for _, k := range catalog.Kinds {
		if orders := k.Guide.Orders; orders != nil {
			names := strings.Join(orders.Names, ", ")
			usages = append(usages, fmt.Sprintf("%s: %s `ORDER`: %s, or a file with %s", k.Name, usage, names, orders.Grid))
		}
	}
	return &cli.StringSliceFlag{Name: "order", TakesFile: true, Usage: strings.Join(usages, "; ")}
}

func shardFlag() cli.Flag { return valueFlag("shard", "search only part `K/N` of the puzzle") }

func statsFlag() cli.Flag { return switchFlag("stats", "print sizes and times on standard error") }

// A flagSet picks some of a kind's own options.
type flagSet func(*kind.Kind) []settings.Option

func ofPuzzles(k *kind.Kind) []settings.Option    { return k.Options }
func ofSuites(k *kind.Kind) []settings.Option     { return k.Suite.Options }
func ofGenerators(k *kind.Kind) []settings.Option { return k.Generator.Options }

// kindFlags returns the flags for the options of all kinds. Options with the same name share one
// flag.
func kindFlags(set flagSet) []cli.Flag {
	var options []settings.Option
	for _, k := range catalog.Kinds {
		for _, o := range set(k) {
			o.Usage = k.Name + ": " + o.Usage
			if at := slices.IndexFunc(options, func(other settings.Option) bool { return other.Name == o.Name }); at >= 0 {
				options[at].Usage += "; " + strings.ReplaceAll(o.Usage, "`", "")
			} else {
				options = append(options, o)
			}
		}
	}
	return flagsOf(options)
}

func flagsOf(options []settings.Option) (flags []cli.Flag) {
	for _, f := range options {
		switch usage := f.Usage; f.Arity {
		case settings.OneValue, settings.Document:
			flags = append(flags, valueFlag(f.Name, usage))
		case settings.Switch:
			flags = append(flags, switchFlag(f.Name, usage))
		case settings.Repeated:
			flags = append(flags, &cli.StringSliceFlag{Name: f.Name, Usage: usage})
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
		f.Fail(fmt.Errorf("unknown format %s%s; the formats of %s are %s",
			text.Quote(string(format)), text.DidYouMean(string(format), formatNames(allowed)), f.c.Command.Name, joinFormats(allowed)))
	}
	return format
}

func (f *flagReader) oneStandardInput(paths ...string) {
	first := slices.Index(paths, "-")
	f.FailIf(first >= 0 && slices.Contains(paths[first+1:], "-"), "only one of the inputs can be standard input")
}

// batch reports whether there is a puzzle on each line.
func (f *flagReader) batch(k *kind.Kind) bool {
	f.FailIf(f.Has("batch") && !k.OneLine, "--batch takes one puzzle a line, which a %s does not fit on", k.Name)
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
