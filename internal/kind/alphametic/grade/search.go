package grade

import (
	"slices"

	"github.com/satpuzzle/satpuzzle/internal/kind"
)

// A search looks for a way in which some columns add up, and all letters differ.
type search struct {
	*kind.Meter
	letters int
	columns []column
	left    []values
}

// narrow drops each value that is part of no way, and reports whether there was any.
func (s *search) narrow(w *window, left []values) (hasNarrowed bool) {
	seen := make([]values, len(left))
	show := func(way []values) {
		var used values
		for u, v := range way {
			if seen[u] |= v; u < s.letters {
				used |= v
			}
		}
		for l := range s.letters {
			if !w.has(l) {
				seen[l] |= left[l] &^ used
			}
		}
	}
	w.ways = slices.DeleteFunc(w.ways, func(way []values) bool {
		for u, v := range way {
			if v&left[u] == 0 {
				return true
			}
		}
		show(way)
		return false
	})
	for u := range left {
		for (u < s.letters || w.has(u)) && left[u]&^seen[u] != 0 && s.Err == nil {
			value := values(1) << (left[u] &^ seen[u]).least()
			s.columns, s.left = w.columns, slices.Clone(left)
			if s.left[u] = value; s.match(false) && s.fill(0, 0, s.taken()) {
				w.ways = append(w.ways, s.left)
				show(s.left)
			} else {
				left[u], hasNarrowed = left[u]&^value, true
			}
		}
	}
	return hasNarrowed
}

func (w *window) has(unknown int) bool {
	return slices.ContainsFunc(w.columns, func(c column) bool {
		return slices.ContainsFunc(c.terms, func(t term) bool { return t.unknown == unknown })
	})
}

func (s *search) taken() (digits values) {
	for _, v := range s.left[:s.letters] {
		if v&(v-1) == 0 {
			digits |= v
		}
	}
	return digits
}

// fill gives values to the terms from the given one on, and leaves them in place if all goes well.
func (s *search) fill(at, next int, taken values) bool {
	switch {
	case at == len(s.columns):
		return s.match(true)
	case !s.Step(1<<10-1) || !s.mayAddUp(s.columns[at], taken):
		return false
	case next == len(s.columns[at].terms):
		return s.fill(at+1, 0, taken)
	}
	u := s.columns[at].terms[next].unknown
	before := s.left[u]
	for rest := s.open(u, taken); rest != 0; rest &= rest - 1 {
		s.left[u] = rest & -rest
		if u < s.letters && s.fill(at, next+1, taken|s.left[u]) || u >= s.letters && s.fill(at, next+1, taken) {
			return true
		}
	}
	s.left[u] = before
	return false
}

func (s *search) open(u int, taken values) values {
	if v := s.left[u]; u < s.letters && v&(v-1) != 0 {
		return v &^ taken
	}
	return s.left[u]
}

func (s *search) mayAddUp(c column, taken values) bool {
	least, most := c.constant, c.constant
	for _, t := range c.terms {
		open := s.open(t.unknown, taken)
		if open == 0 {
			return false
		}
		low, high := t.factor*open.least(), t.factor*open.most()
		least, most = least+min(low, high), most+max(low, high)
	}
	return least <= 0 && most >= 0
}

// match reports whether the letters can have different digits and, if asked, gives them such.
func (s *search) match(keep bool) bool {
	var owner [36]int // from 1
	var used, tried values
	var place func(l int) bool
	place = func(l int) bool {
		if free := s.left[l] &^ used; free != 0 {
			owner[free.least()], used = l+1, used|free&-free
			return true
		}
		for s.left[l]&^tried != 0 {
			digit := (s.left[l] &^ tried).least()
			if tried |= 1 << digit; place(owner[digit] - 1) {
				owner[digit] = l + 1
				return true
			}
		}
		return false
	}
	for l := range s.letters {
		if tried = 0; !place(l) {
			return false
		}
	}
	for digit, l := range owner {
		if keep && l > 0 {
			s.left[l-1] = 1 << digit
		}
	}
	return true
}
