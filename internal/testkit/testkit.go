// Package testkit holds what the tests of several packages share.
package testkit

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/satpuzzle/satpuzzle/cnf"
)

// ExternalSolvers maps each solver that the tests cover to its program.
var ExternalSolvers = map[string]string{
	"cadical": "cadical", "minisat": "minisat", "picosat": "picosat", "cryptominisat": "cryptominisat5", "clasp": "clasp", "z3": "z3",
}

// Have reports whether a program is installed. Where CI has set
// SATPUZZLE_REQUIRE_PROGRAMS, a missing one is an error.
func Have(program string) (bool, error) {
	_, err := exec.LookPath(program)
	if err != nil && os.Getenv("SATPUZZLE_REQUIRE_PROGRAMS") != "" {
		return false, err
	}
	return err == nil, nil
}

// Need skips the test if a program is missing, as far as Have allows.
func Need(t testing.TB, program string) {
	t.Helper()
	if !Must(Have(program))(t) {
		t.Skipf("%s is not installed", program)
	}
}

// Must returns a function that gives the value, or fails its test on the error.
// With a nil test, it panics.
func Must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		if err != nil && t == nil {
			panic(err)
		} else if err != nil {
			t.Helper()
			t.Fatal(err)
		}
		return value
	}
}

// MustFirst is like Must for a call with two values, of which the test needs only the first.
func MustFirst[T, U any](value T, _ U, err error) func(testing.TB) T { return Must(value, err) }

// WantError fails the test unless the error's message has the given part.
func WantError(t testing.TB, err error, part string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), part) {
		t.Errorf("got error %v, want one with %q", err, part)
	}
}

// WantRemark fails the test unless the remark on an input has the given part. An
// empty part demands that there is no remark.
func WantRemark(t testing.TB, input, remark, part string) {
	t.Helper()
	if !strings.Contains(remark, part) || (remark == "") != (part == "") {
		t.Errorf("%q: got %q, want %q", input, remark, part)
	}
}

// Formula returns a formula with the given clauses.
func Formula(vars int, clauses ...[]cnf.Lit) *cnf.Formula {
	f := new(cnf.Formula)
	for range vars {
		f.NewVar()
	}
	for _, clause := range clauses {
		f.Add(clause...)
	}
	return f
}

// Pigeons returns the formula that puts n+1 pigeons into n holes. It has no
// model, and takes exponential time to refute.
func Pigeons(n int) *cnf.Formula {
	f := new(cnf.Formula)
	in := func(pigeon, hole int) cnf.Lit { return cnf.Lit(pigeon*n + hole + 1) }
	for pigeon := range n + 1 {
		var somewhere []cnf.Lit
		for hole := range n {
			somewhere = append(somewhere, in(pigeon, hole))
			for other := range pigeon {
				f.Add(-in(pigeon, hole), -in(other, hole))
			}
		}
		f.Add(somewhere...)
	}
	return f
}
