package primes

import (
	"errors"
	"regexp"
	"strings"
	"sync"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/kind"
)

func (adapter) SlotName(slot cnf.Slot) string { return cellName(int(slot)) }

var claimShape = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(r\d+c\d+)=(\d+)$`) })

func (p adapter) ReadClaim(claim string) (kind.Placing, error) {
	parts := claimShape().FindStringSubmatch(strings.ToLower(claim))
	if parts == nil {
		return kind.Placing{}, kind.ErrNoClaim
	}
	for cell := range p.Slots() {
		if cellName(cell) == parts[1] && len(parts[2]) == 1 {
			return kind.Placing{Place: cell, Look: kind.Look{Value: cnf.Value(parts[2][0] - '0')}}, nil
		}
	}
	return kind.Placing{}, errors.New("rows and columns count from 1 to 5, and a cell holds one digit")
}

var _ kind.Auditable = adapter{}
