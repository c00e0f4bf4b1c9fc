package alphametic

import "github.com/satpuzzle/satpuzzle/internal/kind"

// CarryVariables implements kind.CarryReader.
func (ps positions) CarryVariables() map[string]kind.CarryValue { return ps.tutor.CarryVariables() }
