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

type fault struct {
	Message string `json:"message"`
	// Of a fault in the text: the message without its place, the line from 1, and the span in JavaScript's units.
	Cause string `json:"cause,omitempty"`
	Line  int    `json:"line,omitempty"`
	From  int    `json:"from"`
	To    int    `json:"to"`
}

// faultOf takes a column in graphemes, or 0 for the whole line.
func (j *job) faultOf(err error, line, column int) fault {
	f := fault{Message: midend.Describe(err, j.wording), Line: line}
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
	f := fault{Message: midend.Describe(err, j.wording)}
	if place, ok := errors.AsType[*puzzle.ParseError](err); ok && j.Job == "read" {
		f = j.faultOf(err, place.Line, place.Column)
	}
	encoded, _ := json.Marshal(map[string]fault{"fault": f}) // it holds only text and whole numbers
	return Reply{JSON: encoded}
}
