package testkit

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/satpuzzle/satpuzzle/internal/base/random"
)

// LongMultiplication lays out x times y as on paper.
func LongMultiplication(x, y int) string {
	rows := []string{row(x, 0), "×" + row(y, 0)[1:], "--------"}
	for place, rest := 0, y; rest > 0; place, rest = place+1, rest/10 {
		if rest%10 > 0 {
			rows = append(rows, row(x*(rest%10), place))
		}
	}
	return strings.Join(append(rows, "--------", row(x*y, 0)), "\n")
}

// LongDivision lays out x divided by y as on paper. It needs x >= y.
func LongDivision(x, y int) string {
	rows := []string{row(x/y, 0), "--------", fmt.Sprintf("%*s", rowWidth, fmt.Sprint(y, " ) ", x))}
	left := 0
	for i, digit := range strconv.Itoa(x) {
		place := len(strconv.Itoa(x)) - 1 - i
		left = 10*left + int(digit-'0')
		if left >= y {
			if len(rows) > 3 {
				rows = append(rows, "--------", row(left, place))
			}
			rows, left = append(rows, row(left/y*y, place)), left%y
		}
	}
	return strings.Join(append(rows, "--------", row(left, 0)), "\n")
}

const rowWidth = 16

func row(n, place int) string { return fmt.Sprintf("%*d", rowWidth-place, n) }

// Hide turns digits into question marks, and keeps about one in oneIn.
func Hide(source random.Source, working string, oneIn int) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsDigit(r) && source.Below(oneIn) > 0 {
			return '?'
		}
		return r
	}, working)
}
