package service

import (
	"encoding/json"
	"errors"
	"strings"
	"unicode/utf16"

	"github.com/rivo/uniseg"

	"github.com/satpuzzle/satpuzzle/internal/midend"
	"github.com/satpuzzle/satpuzzle/puzzle"
)

type failure struct {
	Message string `json:"message"`
	// An error in the text also has its message without the place, its line from 1, and its span in UTF-16
	// code units, which is how JavaScript indexes strings.
	Cause string `json:"cause,omitempty"`
	Line  int    `json:"line,omitempty"`
	From  int    `json:"from"`
	To    int    `json:"to"`
}

// failureAt describes an error at a place in the text. The column counts graphemes, and 0 means the whole
// line.
func (j *job) failureAt(err error, line, column int) failure {
	f := failure{Message: midend.Describe(err, j.wording), Line: line}
	_, f.Cause, _ = strings.Cut(f.Message, ": ")
	units := func(s string) int { return len(utf16.Encode([]rune(s))) }
	for i, typed := range strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(j.Puzzle), "\n") {
		if i+1 < line {
			f.From += units(typed) + 1
		} else if i+1 == line {
			f.To = f.From + units(typed)
			for graphemes := uniseg.NewGraphemes(typed + " "); column > 0 && graphemes.Next(); column-- {
				from, to := graphemes.Positions()
				if column == 1 {
					f.From, f.To = f.From+units(typed[:from]), f.From+units(typed[:min(to, len(typed))])
				}
			}
		}
	}
	return f
}

func (j *job) fail(err error) Reply {
	f := failure{Message: midend.Describe(err, j.wording)}
	if place, ok := errors.AsType[*puzzle.ParseError](err); ok && j.Job == "read" {
		f = j.failureAt(err, place.Line, place.Column)
	}
	// Text and integers always marshal.
	encoded, _ := json.Marshal(map[string]failure{"failure": f})
	return Reply{JSON: encoded}
}
