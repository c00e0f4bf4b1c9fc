package search

import "cmp"

// Stats says what a search cost.
type Stats struct {
	Solver        Solver  `json:"solver"`
	Winner        Solver  `json:"winner,omitempty"` // of a race
	Encoding      string  `json:"encoding,omitempty"`
	Variables     int     `json:"variables"`
	Clauses       int     `json:"clauses"`
	Conflicts     int64   `json:"conflicts"`
	Nodes         int64   `json:"nodes"`
	EncodeSeconds float64 `json:"encode_seconds"`
	SolveSeconds  float64 `json:"solve_seconds"`
	DecodeSeconds float64 `json:"decode_seconds"`
	Seconds       float64 `json:"seconds"`
}

// Add counts in another part of the same search.
func (s *Stats) Add(part Stats) {
	s.Solver, s.Winner, s.Encoding = cmp.Or(s.Solver, part.Solver), cmp.Or(s.Winner, part.Winner), cmp.Or(s.Encoding, part.Encoding)
	s.Variables, s.Clauses = max(s.Variables, part.Variables), max(s.Clauses, part.Clauses)
	s.Conflicts += part.Conflicts
	s.Nodes += part.Nodes
	s.EncodeSeconds += part.EncodeSeconds
	s.SolveSeconds += part.SolveSeconds
	s.DecodeSeconds += part.DecodeSeconds
	s.Seconds += part.Seconds
}
