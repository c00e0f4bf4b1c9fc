package note_test

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/satpuzzle/satpuzzle/internal/base/note"
)

func TestEachFrontEndWordsTheSettingsThatItHas(t *testing.T) {
	inner := note.New("%w at 100%%", io.EOF).Advise("use %v", note.SetTo("base", "6")).Advise("or %v", note.Set("batch"))
	err := fmt.Errorf("file: %w", note.New("%v: %w", note.Set("base"), inner))
	flags := note.Wording(func(s note.Setting) string { return strings.TrimSpace("--" + s.Name + " " + s.Value) })
	form := note.Wording(func(s note.Setting) string { return map[string]string{"base": "Base"}[s.Name] })
	for got, want := range map[string]string{
		flags.Word(err): "file: --base: EOF at 100%; use --base 6; or --batch",
		form.Word(err):  "file: Base: EOF at 100%; use Base",
		err.Error():     `file: "base": EOF at 100%`,
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if !errors.Is(err, io.EOF) {
		t.Error("the cause is lost")
	}
}
