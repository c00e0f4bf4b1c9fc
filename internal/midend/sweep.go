package midend

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/kballard/go-shellquote"

	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/base/settings"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/midend/compare"
)

const maxSwept = 10_000 // inputs

// A Sweep makes puzzles for each value of one of a generator's options.
type Sweep struct {
	Option string
	kind   *kind.Kind
	words  []string // the other options
	values []string
	seeds  int64
}

// ReadSweep returns nil unless the settings have one, and leaves any fault there.
func ReadSweep(k *kind.Kind, s *settings.Settings) *Sweep {
	s.FailIf(s.Has("seeds") && !s.Has("sweep"), "%v is for a %v", note.Set("seeds"), note.Set("sweep"))
	if !s.Has("sweep") {
		return nil
	}
	sweep := &Sweep{kind: k, seeds: s.Number("seeds", 5, 1, maxSwept)}
	var ranged, names []string
	for _, word := range strings.Fields(s.Text("sweep")) {
		name, value, _ := strings.Cut(strings.TrimPrefix(word, "--"), "=")
		o, isKnown := settings.Find(k.Generator.Options, name)
		s.FailIf(name == "seed", "a sweep counts its own seeds; say how many with %v", note.Set("seeds"))
		s.FailIf(!isKnown, "%v: generate %s has no option %s; write each as name=value", note.Set("sweep"), k.Name, text.Quote(name))
		s.FailIf(slices.Contains(names, name) && o.Arity != settings.Repeated, "%v has %s twice", note.Set("sweep"), name)
		names = append(names, name)
		if o.Arity == settings.Document || !strings.Contains(value, "..") && !strings.Contains(value, ",") {
			sweep.words = append(sweep.words, strings.TrimPrefix(word, "--"))
			continue
		}
		values, err := expand(value)
		s.FailIf(err != nil, "%v: %s: %w", note.Set("sweep"), text.Quote(word), err)
		ranged, sweep.Option, sweep.values = append(ranged, name), name, values
	}
	s.FailIf(ranged == nil, "%v needs one option with a range or a list, such as letters=3..12 or size=3x3,5x5", note.Set("sweep"))
	s.FailIf(len(ranged) > 1, "only one option of a sweep may have a range or a list, but %s have", text.List(ranged, "and"))
	s.FailIf(int64(len(sweep.values))*sweep.seeds > maxSwept, "the sweep has more than the limit of %d inputs", maxSwept)
	for _, o := range k.Generator.Options { // a rule such as --base holds for the generator too
		if _, isRule := settings.Find(k.Options, o.Name); isRule && s.Has(o.Name) && !slices.Contains(names, o.Name) {
			sweep.words = append(sweep.words, spellWords(o.Name, s.Values[o.Name])...)
		}
	}
	return sweep
}

func spellWords(name string, values []string) (words []string) {
	for _, value := range values {
		words = append(words, name+"="+value)
	}
	if words == nil {
		return []string{name}
	}
	return words
}

// expand reads a list of values and ranges, and puts numbers in ascending order.
func expand(list string) (values []string, _ error) {
	shape := regexp.MustCompile(`^(\d{1,9})(?:[xX×](\d{1,9}))?$`)
	read := func(value string) (sides []int) {
		for i, digits := range shape.FindStringSubmatch(value) {
			if n, err := strconv.Atoi(digits); i > 0 && err == nil {
				sides = append(sides, n)
			}
		}
		return sides
	}
	for item := range strings.SplitSeq(list, ",") {
		first, last, isRange := strings.Cut(item, "..")
		if !isRange && item != "" {
			values = append(values, item)
			continue
		}
		from, to := read(first), read(last)
		if from == nil || len(from) != len(to) {
			return nil, errors.New("a range is like 3..12 or 3x3..8x8, and a list like 3,5,9")
		}
		rows, cols := to[0]-from[0], to[len(to)-1]-from[len(to)-1]
		if rows < 0 || cols < 0 || rows != cols && rows*cols != 0 {
			return nil, errors.New("a range must rise, and in a size either one side or both alike")
		}
		for step := range min(max(rows, cols), maxSwept) + 1 {
			value := strconv.Itoa(from[0] + min(step, rows))
			if len(from) == 2 {
				value += fmt.Sprint("x", from[1]+min(step, cols))
			}
			values = append(values, value)
		}
	}
	if !slices.ContainsFunc(values, func(value string) bool { return read(value) == nil }) {
		slices.SortFunc(values, func(a, b string) int { return slices.Compare(read(a), read(b)) })
	}
	return slices.Compact(values), nil
}

// Inputs gives each the timeout to be made. Fetch reads the files that the options name.
func (w *Sweep) Inputs(ctx context.Context, r Reader, timeout time.Duration, fetch func(path string) (string, error)) (inputs []compare.Input, err error) {
	shared := settings.New()
	shared.SetWords(w.kind.Generator.Options, w.words)
	for _, o := range w.kind.Generator.Options {
		if path := shared.Text(o.Name); o.Arity == settings.Document && shared.Has(o.Name) {
			content, err := fetch(path)
			shared.Fail(err)
			shared.Values[o.Name], shared.Origins[o.Name] = []string{content}, path
		}
	}
	for _, value := range w.values {
		for seed := int64(1); seed <= w.seeds; seed++ {
			s := *shared
			s.Values = maps.Clone(shared.Values)
			s.Values[w.Option], s.Values["seed"] = append(slices.Clip(s.Values[w.Option]), value), []string{fmt.Sprint(seed)}
			input := compare.Input{Name: fmt.Sprintf("%s=%s seed=%d", w.Option, value, seed), Origin: w.originOf(value, seed)}
			if input.Text, err = w.first(ctx, &s, timeout); err == nil {
				input.Puzzle, _, err = r.Open(ctx, input.Text)
			}
			if err != nil {
				return nil, note.New("the sweep, at %s: %w", input.Name, err)
			}
			inputs = append(inputs, input)
		}
	}
	return inputs, nil
}

func (w *Sweep) originOf(value string, seed int64) compare.Origin {
	command := []string{"satpuzzle", "generate", w.kind.Name}
	words := slices.Concat(w.words, []string{w.Option + "=" + value, fmt.Sprint("seed=", seed)})
	if _, makesSeveral := settings.Find(w.kind.Generator.Options, "limit"); makesSeveral {
		words = append(words, "limit=1")
	}
	for _, word := range words {
		command = append(command, strings.SplitN("--"+word, "=", 2)...)
	}
	return compare.Origin{Swept: value, Seed: seed, Command: shellquote.Join(command...)}
}

func (w *Sweep) first(ctx context.Context, s *settings.Settings, timeout time.Duration) (string, error) {
	work := ReadGenerator(w.kind, s)
	if s.Err != nil {
		return "", s.Err
	}
	ctx, cancel := WithTimeout(ctx, timeout)
	defer cancel()
	typed, enough := "", errors.New("one is enough")
	err := work(ctx, kind.Workshop{Note: func(*note.Note) {}, Progress: func(kind.Progress) {}, Take: func(made kind.Made) error {
		typed = settings.Line(made.Rules) + made.Text
		return enough
	}})
	if typed == "" {
		return "", cmp.Or(err, errors.New("generate finds no such puzzle"))
	}
	return typed, nil
}
