package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/satpuzzle/satpuzzle/internal/testkit"
)

var (
	codeBlock = regexp.MustCompile("(?s)```(sh|console)\n(.*?)```")
	// Scripts for other systems have tests of their own, or need a cluster.
	leftOut  = regexp.MustCompile(`\A#!|sbatch|sshlogin`)
	goLine   = regexp.MustCompile(`(?m)^.*\b(go (run|test|install)|micromamba) .*$`)
	failing  = regexp.MustCompile(`(?m)^(.*?) +# exit (\d+).*$`)
	anyLines = regexp.QuoteMeta("...\n")
)

// Each page's commands run in order, in a folder of their own. A line that is meant to fail says so, as in "# exit 1".
// In a console block the output must be as shown, where a line of "..." stands for any lines.
func TestTheManualsCommandsWork(t *testing.T) {
	testkit.Need(t, "bash")
	for _, page := range append(testkit.Must(filepath.Glob("../../docs/*.md"))(t), "../../README.md") {
		t.Run(filepath.Base(page), func(t *testing.T) {
			t.Parallel()
			folder := t.TempDir()
			testkit.Must(0, os.CopyFS(filepath.Join(folder, "testdata"), os.DirFS("../../testdata")))(t)
			for _, found := range codeBlock.FindAllStringSubmatch(string(testkit.Must(os.ReadFile(page))(t)), -1) {
				hasCadical := testkit.Must(testkit.Have("cadical"))(t)
				if !leftOut.MatchString(found[2]) && (hasCadical || !strings.Contains(found[2], "cadical")) {
					runBlock(t, folder, found[2], found[1] == "console")
				}
			}
		})
	}
}

func runBlock(t *testing.T, folder, block string, hasOutput bool) {
	script, want := failing.ReplaceAllString(goLine.ReplaceAllString(block, ""), `code=0; $1 || code=$$?; test $$code = $2`), "...\n"
	if hasOutput {
		script, want, _ = strings.Cut(strings.TrimPrefix(block, "$ "), "\n")
		script += " || test $? = 1" // an audit may find what the page shows
	}
	var complaints strings.Builder
	shell := exec.Command("bash", "-e", "-o", "pipefail", "-c", script)
	shell.Dir, shell.Stderr = folder, &complaints
	got, err := shell.Output()
	shown := `\A` + strings.ReplaceAll(regexp.QuoteMeta(want), anyLines, `(.*\n)*`) + `\z`
	if err != nil || !regexp.MustCompile(shown).Match(got) {
		t.Errorf("%s\n%v: %s%s", script, err, &complaints, got)
	}
}
