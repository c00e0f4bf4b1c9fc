package main

import (
	"errors"

	"github.com/urfave/cli/v2"

	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/midend/present"
)

var generateFormats = []present.Format{present.Plain, present.SVG}

func generateCommand() *cli.Command {
	return &cli.Command{
		Name: "generate", Usage: "make new puzzles", ArgsUsage: "KIND", Action: runGenerate,
		Flags: append([]cli.Flag{
			valueFlag("seed", "the same `SEED` gives the same puzzle (default: 1)"), formatFlag(generateFormats), outputFlag(),
		}, kindFlags(ofGenerators)...),
		Description: `Examples:
  satpuzzle generate jigsaw --size 10x10 --letters 18 --seed 7
  satpuzzle generate jigsaw --size 4x5 --letters 8 --unique --format svg -o pieces.svg
  satpuzzle generate alphametic --words planets.txt --addends 3`,
	}
}

func runGenerate(c *cli.Context) error {
	k, args, err := kindAndRest(c)
	if err != nil {
		return err
	}
	if k.Generator.Plan == nil {
		return errors.New("there is no generator for " + k.Name)
	}
	f := readFlags(c)
	f.FailIf(len(args) > 0, "generate takes a kind and flags, but no input")
	f.refuseForeign(k, ofGenerators)
	f.format(generateFormats)
	work := k.Generator.Plan(&f.Settings)
	out, err := f.openOutput()
	if err != nil {
		return err
	}
	defer out.discard()
	err = work(c.Context, kind.Workshop{
		Out: out, ShowProgress: showProgress, Note: func(remark string) { note("%s", remark) },
		Read: func(path string, parse func(string) error) error {
			content, name, err := readText(c.Context, path)
			if err != nil {
				return err
			}
			return named(name, parse(content))
		},
	})
	if err != nil {
		return err
	}
	return out.commit()
}
