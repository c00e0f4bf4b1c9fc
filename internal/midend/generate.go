package midend

import (
	"context"

	"github.com/satpuzzle/satpuzzle/internal/base/settings"
	"github.com/satpuzzle/satpuzzle/internal/kind"
)

// ReadGenerator returns the work that makes new puzzles, and records any error in the settings.
func ReadGenerator(k *kind.Kind, s *settings.Settings) func(context.Context, kind.Workshop) error {
	if k.Generator.Plan == nil {
		s.Fail(k.Lacks("generator"))
		return nil
	}
	refuseForeign(s, k, func(k *kind.Kind) []settings.Option { return k.Generator.Options })
	return k.Generator.Plan(s)
}
