package alphametic

import (
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/text"
)

// This file says which digit of the multiplier each partial product belongs to.

// A product is a long multiplication as it was typed.
type product struct {
	multiplicand, multiplier, total token
	rows                            []token
}

// A shifting gives each row its place in the multiplier, from 0 at the right.
type shifting struct {
	places   []int
	isPadded bool   // isPadded is true if each row ends in as many zeros as its place.
	zero     string // zero is the letter that stands for those zeros, if any.
}

func (r *reader) longMultiplication(multiplicand, multiplier token, rows []token, total token) ([]token, error) {
	if len(rows) > multiplier.length() {
		return nil, rows[multiplier.length()].errorf("there are more partial products than the multiplier has digits")
	}
	s, err := r.shiftingOf(product{multiplicand, multiplier, total, rows})
	if err != nil {
		return nil, err
	}
	byPlace := slices.Repeat([]token{multiplier.beside(wordToken, "0")}, multiplier.length())
	for i, row := range rows {
		symbols := symbolsOf(row.text)
		if s.isPadded {
			symbols = symbols[:len(symbols)-s.places[i]]
		}
		byPlace[s.places[i]] = row.beside(wordToken, strings.Join(symbols, ""))
	}
	tokens := []token{multiplicand, multiplier.asTimes(), multiplier, multiplier.beside(relationToken, "=")}
	tokens = append(tokens, sumOf(append(byPlace, total))...)
	if s.zero != "" {
		tokens = append(tokens, total.beside(separatorToken, ";"), total.beside(wordToken, s.zero),
			total.beside(relationToken, "="), total.beside(wordToken, "0"))
	}
	return tokens, nil
}

// shiftingOf finds the place of each row from its indentation, and guesses if that shows nothing.
func (r *reader) shiftingOf(p product) (shifting, error) {
	places, isAligned := p.indentation()
	digits := p.multiplier.length()
	isStaggered := len(slices.Compact(slices.Sorted(slices.Values(places)))) == len(p.rows) && slices.Max(places) == digits-1
	if isAligned && isStaggered {
		return shifting{places: places}, nil
	}
	isFlush := slices.Min(places) == 0 && slices.Max(places) == 0
	shiftings, rising := map[guess]shifting{}, p.placesWithRows("")
	var likely, unlikely []guess
	for _, g := range []guess{paddedLowestFirst, paddedHighestFirst} {
		s, hasZeros, fits := p.padded(g == paddedHighestFirst)
		if !fits {
			continue
		}
		shiftings[g], rising = s, slices.Sorted(slices.Values(s.places))
		if isFlush || hasZeros {
			likely, r.isShown = append(likely, g), likely == nil && hasZeros
		} else {
			unlikely = append(unlikely, g)
		}
	}
	if len(rising) != len(p.rows) || len(rising) < digits && likely == nil && !slices.Equal(rising, p.placesWithRows("")) {
		return shifting{}, p.rows[0].errorf("a digit of the multiplier has no partial product, " +
			"but the indentation does not say which; line the rows up under each other")
	}
	shiftings[lowestFirst], shiftings[highestFirst] = shifting{places: rising}, shifting{places: reversed(rising)}
	return shiftings[r.choose(slices.Concat(likely, []guess{lowestFirst, highestFirst}, unlikely)...)], nil
}

// indentation returns how far each row ends from the end of the total, or -1. That is meaningful
// only if isAligned is true.
func (p product) indentation() (places []int, isAligned bool) {
	for _, row := range p.rows {
		place, isUnder := shiftUnder(p.total, row)
		if !isUnder {
			place = -1
		}
		places = append(places, place)
	}
	endsWithTotal := func(factor token) bool {
		shift, isUnder := shiftUnder(p.total, factor)
		return isUnder && shift == 0
	}
	if p.multiplier.line == p.multiplicand.line {
		isAligned = !startTogether(append(slices.Clip(p.rows), p.total))
	} else {
		isAligned = endsWithTotal(p.multiplicand) && endsWithTotal(p.multiplier)
	}
	return places, isAligned && slices.Min(places) >= 0
}

// placesWithRows lists the multiplier's places from the lowest. If rows are missing,
// they are those of its zeros.
func (p product) placesWithRows(zero string) (places []int) {
	digits := reversed(symbolsOf(p.multiplier.text))
	for place, digit := range digits {
		if len(p.rows) == len(digits) || digit != "0" && (digit != zero || digit == "?" || isDigit(firstRune(digit))) {
			places = append(places, place)
		}
	}
	return places
}

// padded tries rows whose place is filled with zeros, blanks or one letter for zero.
func (p product) padded(isHighestFirst bool) (s shifting, hasZeros, fits bool) {
	highest := p.rows[len(p.rows)-1]
	if isHighestFirst {
		highest = p.rows[0]
	}
	s = shifting{places: p.placesWithRows(reversed(symbolsOf(highest.text))[0]), isPadded: true}
	if len(s.places) != len(p.rows) || slices.Max(s.places) < p.multiplier.length()-1 {
		return s, false, false
	}
	if isHighestFirst {
		slices.Reverse(s.places)
	}
	for i, row := range p.rows {
		symbols := symbolsOf(row.text)
		kept := len(symbols) - s.places[i]
		if kept < 1 || kept < p.multiplicand.length() && symbols[0] != "0" && symbols[0] != symbols[len(symbols)-1] {
			return s, false, false
		}
		for _, pad := range symbols[kept:] {
			switch {
			case pad == "0":
				hasZeros = true
			case pad == "?":
			case isDigit(firstRune(pad)) || s.zero != "" && text.Identity(s.zero) != text.Identity(pad):
				return s, false, false
			default:
				s.zero = pad
			}
		}
	}
	return s, hasZeros, true
}

func reversed[T any](items []T) []T {
	items = slices.Clone(items)
	slices.Reverse(items)
	return items
}
