package cellorder

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/satpuzzle/satpuzzle/internal/base/scan"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

// Read parses an order: "rows", "columns", or a grid that numbers the cells from 1. Any lines and
// signs may be drawn around the numbers.
func Read(p primes.Puzzle, typed string) ([]primes.Cell, error) {
	switch typed {
	case "rows":
		return Rows(p), nil
	case "columns":
		return Columns(p), nil
	}
	ranks, err := readGrid(typed, p.Side())
	if err != nil {
		return nil, err
	}
	order, times := make([]primes.Cell, p.Cells()), make([]int, p.Cells())
	var repeated, missing, foreign []string
	for cell, rank := range ranks {
		if rank < 1 || rank > len(order) {
			foreign = append(foreign, strconv.Itoa(rank))
		} else {
			order[rank-1], times[rank-1] = primes.Cell(cell), times[rank-1]+1
		}
	}
	for i, n := range times {
		if n == 0 {
			missing = append(missing, strconv.Itoa(i+1))
		} else if n > 1 {
			repeated = append(repeated, strconv.Itoa(i+1))
		}
	}
	if problems := slices.Concat(say(repeated, "repeated"), say(missing, "missing"), say(foreign, "out of range")); problems != nil {
		return nil, fmt.Errorf("an order for a %dx%[1]d square must have each number from 1 to %d once, but %s",
			p.Side(), p.Cells(), strings.Join(problems, ", and "))
	}
	return order, nil
}

func say(numbers []string, what string) []string {
	const maxNamed = primes.MaxSize * primes.MaxSize
	if numbers == nil {
		return nil
	}
	return []string{text.List(numbers[:min(len(numbers), maxNamed)], "and") + text.Agree(len(numbers), " is ", " are ") + what}
}

// readGrid returns the numbers row by row. If there are as many as cells, it makes sure that they form a square, or one line.
func readGrid(typed string, side int) (ranks []int, _ error) {
	lines, err := scan.Lines(typed)
	if err != nil {
		return nil, err
	}
	var uneven error
	for _, line := range lines {
		words := strings.FieldsFunc(line.Text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) })
		for _, word := range words {
			rank, err := strconv.Atoi(word)
			if err != nil {
				return nil, scan.Errorf(line.Number, "%s is not a cell number; a title must start with #", text.Quote(word))
			}
			ranks = append(ranks, rank)
		}
		if n := len(words); n != 0 && n != side && n != side*side && uneven == nil {
			uneven = scan.Errorf(line.Number, "expected %d cells in this row, not %d", side, n)
		}
	}
	if len(ranks) > side*side {
		if err := refuseDecimals(lines, len(ranks) == 2*side*side); err != nil {
			return nil, err
		}
	}
	if len(ranks) != side*side {
		return ranks, nil // The caller says which numbers are missing or surplus.
	}
	return ranks, uneven
}

// refuseDecimals reports a cell such as 1.0, which a spreadsheet may write, and which has been read
// as two numbers. A comma usually separates cells, so it counts only if every cell was read as two.
func refuseDecimals(lines []scan.Line, isDoubled bool) error {
	decimal := regexp.MustCompile(`\d+\.\d+`)
	if isDoubled {
		decimal = regexp.MustCompile(`\d+\.\d+|\d+,0+\b`)
	}
	for _, line := range lines {
		if cell := decimal.FindString(line.Text); cell != "" {
			return scan.Errorf(line.Number, "the cell %s has a decimal point; number the cells with whole numbers, such as 1 and not 1.0",
				text.Quote(cell))
		}
	}
	return nil
}
