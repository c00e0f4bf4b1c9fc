package main

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/satpuzzle/satpuzzle/cmd/satpuzzle/internal/present"
	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/catalog"
	"github.com/satpuzzle/satpuzzle/internal/grid"
	"github.com/satpuzzle/satpuzzle/internal/split"
	"github.com/satpuzzle/satpuzzle/internal/text"
)

const mostJobs = 1024

// Numbers are string flags too, since the parser would read 010 as 8.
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

func joinFormats(formats []present.Format) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(formats), "[]"), " ", ", ")
}

func encodingFlag(lead string) cli.Flag {
	var lists []string
	for _, kind := range catalog.Kinds {
		lists = append(lists, kind.Name+": "+strings.Trim(fmt.Sprint(kind.Encodings), "[]"))
	}
	return &cli.StringFlag{Name: "encoding", Value: string(encode.Auto), Usage: lead + " (" + strings.Join(lists, "; ") + ")"}
}

func shardFlag() cli.Flag { return valueFlag("shard", "search only part `K/N` of the puzzle") }

func statsFlag() cli.Flag { return switchFlag("stats", "print sizes and times on standard error") }

func baseFlags() []cli.Flag {
	return []cli.Flag{
		valueFlag("base", "alphametic: the number `BASE`, 2 to 36 (default: 10)"),
		switchFlag("leading-zeros", "alphametic: let any word start with 0"),
	}
}

func puzzleFlags() []cli.Flag {
	return append(baseFlags(),
		valueFlag("size", "jigsaw: `ROWSxCOLUMNS`, for a file without a size"),
		switchFlag("up-to-rotation", "jigsaw: count turns of the whole board as one"),
	)
}

// A flagReader reads and checks flag values, and keeps the first fault.
type flagReader struct {
	*cli.Context
	err error
}

func (f *flagReader) fail(err error) {
	if f.err == nil {
		f.err = err
	}
}

func (f *flagReader) failIf(bad bool, message string) {
	if bad {
		f.fail(errors.New(message))
	}
}

func (f *flagReader) number(name string, fallback, least, most int64) int64 {
	if !f.IsSet(name) {
		return fallback
	}
	n, err := strconv.ParseInt(f.String(name), 10, 64)
	if err != nil || n < least || n > most {
		wanted := fmt.Sprintf("from %d to %d", least, most)
		if most == math.MaxInt64 {
			wanted = fmt.Sprintf("of %d or more", least)
		}
		f.fail(fmt.Errorf("--%s takes a whole number %s, not %s", name, wanted, text.Quote(f.String(name))))
		return fallback
	}
	return n
}

func (f *flagReader) jobs() int { return int(f.number("jobs", 1, 1, mostJobs)) }

// limit returns how many solutions are wanted, or 0 for all.
func (f *flagReader) limit(all bool) int64 {
	if all || f.Bool("all") {
		return f.number("limit", 0, 1, math.MaxInt64)
	}
	return f.number("limit", 1, 1, math.MaxInt64)
}

func (f *flagReader) timeout(fallback time.Duration) time.Duration {
	if !f.IsSet("timeout") {
		return fallback
	}
	value := f.String("timeout")
	d, err := time.ParseDuration(value)
	if err != nil && strings.Trim(value, "0123456789.") == "" {
		d, err = time.ParseDuration(value + "s")
	}
	if err != nil || d <= 0 {
		f.fail(fmt.Errorf("--timeout takes a time above 0, such as 10s, 2m or 1.5, not %s", text.Quote(value)))
	}
	return d
}

func (f *flagReader) format(allowed []present.Format) present.Format {
	format := present.Format(f.String("format"))
	if !slices.Contains(allowed, format) {
		f.fail(fmt.Errorf("unknown format %s; %s has %s", text.Quote(string(format)), f.Command.Name, joinFormats(allowed)))
	}
	return format
}

func (f *flagReader) encoding(kind *catalog.Kind, name string) encode.Encoding {
	encoding, err := kind.Encoding(name)
	f.fail(err)
	return encoding
}

func (f *flagReader) shard() (shard split.Shard) {
	if f.IsSet("shard") {
		var err error
		shard, err = split.ParseShard(f.String("shard"))
		f.fail(err)
	}
	return shard
}

func (f *flagReader) size() (board grid.Grid) {
	if !f.IsSet("size") {
		return board
	}
	rows, cols, _ := strings.Cut(strings.NewReplacer("X", "x", "×", "x").Replace(f.String("size")), "x")
	var rowsErr, colsErr error
	board.Rows, rowsErr = strconv.Atoi(rows)
	board.Cols, colsErr = strconv.Atoi(cols)
	if rowsErr != nil || colsErr != nil {
		f.fail(fmt.Errorf("--size takes ROWSxCOLUMNS, such as 6x12, not %s", text.Quote(f.String("size"))))
	} else if err := board.Check(); err != nil {
		f.fail(fmt.Errorf("--size: %w", err))
	}
	return board
}

// onlyFor refuses flags that mean nothing for the kind at hand.
func (f *flagReader) onlyFor(owner string, kind *catalog.Kind, names ...string) {
	for _, name := range names {
		if f.IsSet(name) && owner != kind.Name {
			f.fail(fmt.Errorf("--%s is for %s, not %s", name, owner, kind.Name))
		}
	}
}

func (f *flagReader) puzzleOptions(kind *catalog.Kind) (options catalog.Options) {
	for _, owner := range catalog.Kinds {
		f.onlyFor(owner.Name, kind, owner.Flags...)
	}
	board := f.size()
	options.Rows, options.Cols = board.Rows, board.Cols
	options.Base = int(f.number("base", 10, 2, 36))
	options.UpToRotation, options.LeadingZeros = f.Bool("up-to-rotation"), f.Bool("leading-zeros")
	return options
}

// kindAndRest splits the arguments after the KIND that leads them.
func kindAndRest(c *cli.Context) (*catalog.Kind, []string, error) {
	if !c.Args().Present() {
		return nil, nil, fmt.Errorf("%s needs a kind of puzzle: %s", c.Command.Name, strings.Join(catalog.Names(), ", "))
	}
	kind, err := catalog.Find(c.Args().First())
	return kind, c.Args().Tail(), err
}
