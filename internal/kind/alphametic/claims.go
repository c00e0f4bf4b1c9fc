package alphametic

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"
	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
	"golang.org/x/text/unicode/norm"
)

func (p adapter) SlotName(slot cnf.Slot) string { return p.Name(alphametic.Letter(slot)) }

func (p adapter) ReadClaim(claim string) (kind.Placing, error) {
	name, typed, _ := strings.Cut(claim, "=")
	number, isBlank := strings.CutPrefix(name, "?")
	isNumber := func(s string) bool { return s != "" && strings.Trim(s, "0123456789") == "" }
	digit, err := strconv.ParseUint(typed, 36, 8)
	if isLetter := uniseg.GraphemeClusterCount(name) == 1 && !isNumber(name); !isLetter && (!isBlank || !isNumber(number)) ||
		!isNumber(typed) && (p.Base() <= 10 || len(typed) != 1 || err != nil) {
		return kind.Placing{}, kind.ErrNoClaim
	}
	if len(typed) > 1 || int(digit) >= p.Base() {
		return kind.Placing{}, fmt.Errorf("in base %d the digits are written 0 to %v", p.Base(), alphametic.Digit(p.Base()-1))
	}
	wanted := text.Identity(norm.NFC.String(name))
	for slot := range p.Slots() {
		if text.Identity(p.SlotName(cnf.Slot(slot))) == wanted {
			return kind.Placing{Place: slot, Look: kind.Look{Value: cnf.Value(digit)}}, nil
		}
	}
	return kind.Placing{}, fmt.Errorf("the puzzle has no %s", text.Quote(name))
}

var _ kind.Auditable = adapter{}
