package midend

import (
	"context"
	"errors"

	"github.com/satpuzzle/satpuzzle/internal/kind"
)

// ReadGenerator returns the work that makes new puzzles, and leaves any fault in the settings.
func ReadGenerator(k *kind.Kind, s *kind.Settings) func(context.Context, kind.Workshop) error {
	if k.Generator.Plan == nil {
		s.Fail(errors.New("there is no generator for " + k.Name))
		return nil
	}
	refuseForeign(s, k, func(k *kind.Kind) []kind.Option { return k.Generator.Options })
	return k.Generator.Plan(s)
}
