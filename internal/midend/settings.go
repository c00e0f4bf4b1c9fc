package midend

import (
	"math"
	"strings"
	"time"

	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/base/settings"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/cube"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/kind/catalog"
)

// The functions in this file record their errors in the settings.

// ReadTimeout reads the setting "timeout".
func ReadTimeout(s *settings.Settings, fallback time.Duration) time.Duration {
	if !s.Has("timeout") {
		return fallback
	}
	value := s.Text("timeout")
	d, err := time.ParseDuration(value)
	if err != nil && strings.Trim(value, "0123456789.") == "" {
		d, err = time.ParseDuration(value + "s")
	}
	s.FailIf(err != nil || d <= 0, "%v takes a time above 0, such as 10s, 2m or 1.5, not %s", note.Set("timeout"), text.Quote(value))
	return d
}

// readLimit returns how many solutions are wanted, or 0 for all.
func readLimit(s *settings.Settings, all bool) int64 {
	if all || s.Has("all") {
		return s.Number("limit", 0, 1, math.MaxInt64)
	}
	return s.Number("limit", 1, 1, math.MaxInt64)
}

func textOr[T ~string](s *settings.Settings, name string, fallback T) string {
	if s.Has(name) {
		return s.Text(name)
	}
	return string(fallback)
}

func checkedEncoding(s *settings.Settings, k *kind.Kind, name string) encode.Encoding {
	encoding, err := k.Encoding(name)
	s.Fail(err)
	return encoding
}

func checkedSolver(s *settings.Settings, name string) search.Solver {
	s.FailIf(name == "", "the solver's name is empty")
	s.Fail(search.Solver(name).Validate(false))
	return search.Solver(name)
}

func readShard(s *settings.Settings) (part cube.Shard) {
	if s.Has("shard") {
		var err error
		part, err = cube.ParseShard(s.Text("shard"))
		s.Fail(err)
	}
	return part
}

// refuseForeign refuses options that only other kinds have.
func refuseForeign(s *settings.Settings, k *kind.Kind, optionsOf func(*kind.Kind) []settings.Option) {
	for _, owner := range catalog.Kinds {
		for _, option := range optionsOf(owner) {
			_, isOwn := settings.Find(optionsOf(k), option.Name)
			s.FailIf(!isOwn && s.Has(option.Name), "%v is for %s, not %s", note.Set(option.Name), owner.Name, k.Name)
		}
	}
}

// readOrders returns each value of "order" with the text that the front end has fetched for it.
func readOrders(s *settings.Settings) (orders []search.Order) {
	for _, name := range s.Values["order"] {
		s.FailIf(name == "", "%v is empty", note.Set("order"))
		orders = append(orders, search.Order{Name: name, Text: s.Files[name]})
	}
	return orders
}

// readOrder returns the order for a single search, which must be by backtracking.
func readOrder(s *settings.Settings, solver search.Solver) search.Order {
	orders := append(readOrders(s), search.Order{})
	s.FailIf(s.Has("order") && solver != search.Backtrack,
		"%v is for the solver backtrack, not %s", note.Set("order"), text.Quote(string(solver)))
	s.FailIf(len(orders) > 2, "a search takes only one %v; use compare to try several", note.Set("order"))
	return orders[0]
}
