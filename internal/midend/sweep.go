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

// maxSwept limits the number of inputs of a sweep.
const maxSwept = 10_000

// A Sweep makes puzzles for each value of one of a generator's options.
type Sweep struct {
	// Option is the name of the option that varies.
	Option string
	// Fixed holds the other options, spelled as in an options line.
	Fixed []string

	kind   *kind.Kind
	values []string
	// seeds is the number of inputs that are wanted for each value.
	seeds int64
}

// ReadSweep returns nil unless the settings have one, and leaves any error there.
func ReadSweep(k *kind.Kind, s *settings.Settings) *Sweep {
	s.FailIf(s.Has("seeds") && !s.Has("sweep"), "%v needs %v", note.Set("seeds"), note.Set("sweep"))
	if !s.Has("sweep") {
		return nil
	}
	sweep := &Sweep{kind: k, seeds: s.Number("seeds", 5, 1, maxSwept)}
	var ranged, names []string
	for _, word := range strings.Fields(s.Text("sweep")) {
		name, value, _ := strings.Cut(strings.TrimPrefix(word, "--"), "=")
		o, isKnown := settings.Find(k.Generator.Options, name)
		s.FailIf(name == "seed", "a sweep chooses its own seeds; set their number with %v", note.Set("seeds"))
		s.FailIf(!isKnown, "%v: generate %s has no option %s; write each as name=value", note.Set("sweep"), k.Name, text.Quote(name))
		s.FailIf(slices.Contains(names, name) && o.Arity != settings.Repeated, "%v has %s twice", note.Set("sweep"), name)
		names = append(names, name)
		if o.Arity == settings.Document || !strings.Contains(value, "..") && !strings.Contains(value, ",") {
			sweep.Fixed = append(sweep.Fixed, strings.TrimPrefix(word, "--"))
			continue
		}
		values, err := expand(value)
		s.FailIf(err != nil, "%v: %s: %w", note.Set("sweep"), text.Quote(word), err)
		ranged, sweep.Option, sweep.values = append(ranged, name), name, values
	}
	s.FailIf(ranged == nil, "%v needs one option with a range or a list, such as letters=3..12 or size=3x3,5x5", note.Set("sweep"))
	s.FailIf(len(ranged) > 1, "only one option of a sweep may have a range or a list, but %s each have one", text.List(ranged, "and"))
	s.FailIf(int64(len(sweep.values))*sweep.seeds > maxSwept, "the sweep has more than the limit of %d inputs", maxSwept)
	for _, word := range RuleWords(k, s) { // A rule such as --base holds for the generator too.
		name, _, _ := strings.Cut(word, "=")
		if _, isKnown := settings.Find(k.Generator.Options, name); isKnown && !slices.Contains(names, name) {
			sweep.Fixed = append(sweep.Fixed, word)
		}
	}
	return sweep
}

// RuleWords spells the puzzle's options that the settings have, as in an options line.
func RuleWords(k *kind.Kind, s *settings.Settings) (words []string) {
	for _, o := range k.Options {
		if s.Has(o.Name) && len(s.Values[o.Name]) == 0 {
			words = append(words, o.Name)
		}
		for _, value := range s.Values[o.Name] {
			words = append(words, o.Name+"="+value)
		}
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
			return nil, errors.New("expected a range such as 3..12 or 3x3..8x8, or a list such as 3,5,9")
		}
		rows, cols := to[0]-from[0], to[len(to)-1]-from[len(to)-1]
		if rows < 0 || cols < 0 || rows != cols && rows*cols != 0 {
			return nil, errors.New("a range must rise; in a range of sizes, either one side grows or both grow by the same amount")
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

// Inputs makes the puzzles, each within the timeout, and notes the values for which it found fewer
// than were wanted. It calls fetch to read the files that the options name.
func (w *Sweep) Inputs(
	ctx context.Context, r Reader, timeout time.Duration, fetch func(path string) (string, error),
) (inputs []compare.Input, notes []*note.Note, _ error) {
	shared := settings.New()
	shared.SetWords(w.kind.Generator.Options, w.Fixed)
	for _, o := range w.kind.Generator.Options {
		if path := shared.Text(o.Name); o.Arity == settings.Document && shared.Has(o.Name) {
			content, err := fetch(path)
			shared.Fail(err)
			shared.Values[o.Name], shared.Origins[o.Name] = []string{content}, path
		}
	}
	taken := map[string]bool{}
	for _, value := range w.values {
		fresh, err := w.inputsAt(ctx, r, shared, value, timeout, taken)
		if err != nil {
			return nil, nil, err
		}
		if int64(len(fresh)) < w.seeds {
			notes = append(notes, note.New("the sweep has only %s at %s=%s, since further seeds gave no new puzzle",
				text.Count(len(fresh), "input"), w.Option, value))
		}
		inputs = append(inputs, fresh...)
	}
	return inputs, notes, nil
}

// inputsAt makes the inputs for one value, and skips each seed whose puzzle is taken already.
//
// A generator does not say how many puzzles it has. If it has given n different ones and has another
// that is equally likely, then 20n repeats in a row have a chance of about one in a million or less,
// so the search ends there. It also ends once such a streak has lasted for the timeout.
func (w *Sweep) inputsAt(
	ctx context.Context, r Reader, shared *settings.Settings, value string, timeout time.Duration, taken map[string]bool,
) (inputs []compare.Input, err error) {
	const repeatsPerPuzzle = 20
	seen := map[string]bool{}
	var first compare.Input
	for seed, repeats, lastNew := int64(1), 0, time.Now(); int64(len(inputs)) < w.seeds; seed++ {
		s := *shared
		s.Values = maps.Clone(shared.Values)
		s.Values[w.Option], s.Values["seed"] = append(slices.Clip(s.Values[w.Option]), value), []string{fmt.Sprint(seed)}
		input := compare.Input{Name: fmt.Sprintf("%s=%s seed=%d", w.Option, value, seed), Origin: w.originOf(value, seed)}
		if input.Text, err = w.first(ctx, &s, timeout); err == nil && !seen[input.Text] {
			input.Puzzle, _, err = r.Open(ctx, input.Text)
		}
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return nil, note.New("the sweep, at %s: %w", input.Name, err)
		}
		if seed == 1 {
			first = input
		}
		seen[input.Text] = true
		if !taken[input.Text] {
			taken[input.Text], inputs = true, append(inputs, input)
			repeats, lastNew = 0, time.Now()
		} else if repeats++; repeats >= repeatsPerPuzzle*len(seen) || time.Since(lastNew) > timeout {
			break
		}
	}
	if inputs == nil { // Other values have taken all its puzzles, but no value may go missing from the results.
		return []compare.Input{first}, nil
	}
	return inputs, nil
}

func (w *Sweep) originOf(value string, seed int64) compare.Origin {
	command := []string{"satpuzzle", "generate", w.kind.Name}
	words := slices.Concat(w.Fixed, []string{w.Option + "=" + value, fmt.Sprint("seed=", seed)})
	if _, makesSeveral := settings.Find(w.kind.Generator.Options, "limit"); makesSeveral {
		words = append(words, "limit=1")
	}
	for _, word := range words {
		command = append(command, strings.SplitN("--"+word, "=", 2)...)
	}
	return compare.Origin{Swept: value, Seed: seed, Command: shellquote.Join(command...)}
}

// first returns the first puzzle that the generator makes, with its options line.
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
		return "", cmp.Or(err, errors.New("generate found no puzzle with these options"))
	}
	return typed, nil
}
