package midend

import (
	"cmp"
	"slices"

	"github.com/satpuzzle/satpuzzle/internal/base/settings"
	"github.com/satpuzzle/satpuzzle/internal/kind"
)

// ReadSuite returns the texts of the puzzles on which a command with the given role is tested. It
// records any error in the settings.
func ReadSuite(k *kind.Kind, s *settings.Settings, role kind.Role) []string {
	refuseForeign(s, k, func(k *kind.Kind) []settings.Option { return k.Suite.Options })
	if k.Suite.Texts == nil {
		s.Fail(k.Lacks("suite of puzzles"))
		return nil
	}
	return k.Suite.Texts(s, role)
}

// SmallestFirst sorts puzzles by their number of slots, and then by the length of their text.
func SmallestFirst(puzzles []*kind.Puzzle) {
	slices.SortStableFunc(puzzles, func(a, b *kind.Puzzle) int {
		return cmp.Or(a.Slots-b.Slots, len(a.Record().Text)-len(b.Record().Text))
	})
}
