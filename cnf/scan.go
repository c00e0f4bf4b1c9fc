package cnf

import (
	"bytes"
	"fmt"
	"io"
	"math"

	"github.com/satpuzzle/satpuzzle/internal/base/scan"
)

// eachLine calls visit with the first word and the rest of every line that is
// not empty, and adds the line number to its error.
func eachLine(r io.Reader, visit func(number int, first, rest []byte) error) error {
	return scan.EachLongLine(r, func(number int, line []byte) error {
		if first, rest := cutWord(line); len(first) > 0 {
			if err := visit(number, first, rest); err != nil {
				return fmt.Errorf("line %d: %w", number, err)
			}
		}
		return nil
	})
}

// cutWord splits off the first word, and the spaces around it.
func cutWord(line []byte) (word, rest []byte) {
	isSpace := func(i int) bool { return line[i] == ' ' || line[i] == '\t' }
	start := 0
	for start < len(line) && isSpace(start) {
		start++
	}
	end := start
	for end < len(line) && !isSpace(end) {
		end++
	}
	next := end
	for next < len(line) && isSpace(next) {
		next++
	}
	return line[start:end], line[next:]
}

// parseLit reads a literal, or the 0 that ends a list of them.
func parseLit(word []byte) (Lit, error) {
	digits, negative := bytes.CutPrefix(word, []byte("-"))
	valid := len(digits) > 0
	var n int64
	for _, b := range digits {
		n = n*10 + int64(b-'0')
		valid = b >= '0' && b <= '9' && n < math.MaxInt32
		if !valid {
			break
		}
	}
	if !valid || negative && n == 0 {
		return 0, fmt.Errorf("%.30q is not a literal", word)
	}
	if negative {
		n = -n
	}
	return Lit(n), nil
}

// eachLit calls visit with first and the words of rest, as literals or 0.
func eachLit(first, rest []byte, visit func(Lit) error) error {
	for word := first; len(word) > 0; word, rest = cutWord(rest) {
		lit, err := parseLit(word)
		if err != nil {
			return err
		}
		if err := visit(lit); err != nil {
			return err
		}
	}
	return nil
}
