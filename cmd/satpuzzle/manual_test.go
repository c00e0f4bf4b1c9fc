package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/kballard/go-shellquote"

	"github.com/satpuzzle/satpuzzle/internal/testkit"
)

var consoleBlock = regexp.MustCompile("(?s)```console\n\\$ (.*?)\n(.*?)```")

// In the manual's output, a line of "..." stands for any lines.
func TestTheManualShowsWhatTheCommandPrints(t *testing.T) {
	blocks := 0
	for _, page := range append(testkit.Must(filepath.Glob("../../docs/*.md"))(t), "../../README.md") {
		for _, found := range consoleBlock.FindAllStringSubmatch(string(testkit.Must(os.ReadFile(page))(t)), -1) {
			blocks++
			words := testkit.Must(shellquote.Split(found[1]))(t)
			got, _ := exec.Command(words[0], words[1:]...).Output() // an audit may exit with 1
			want := strings.ReplaceAll(regexp.QuoteMeta(found[2]), regexp.QuoteMeta("...\n"), `(.*\n)*`)
			if !regexp.MustCompile(`\A` + want + `\z`).Match(got) {
				t.Errorf("%s: %s prints:\n%s", page, found[1], got)
			}
		}
	}
	if blocks == 0 {
		t.Error("the manual shows no output")
	}
}
