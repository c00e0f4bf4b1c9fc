package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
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

func manualPages(t *testing.T) []string {
	return append(testkit.Must(filepath.Glob("../../docs/*.md"))(t), "../../README.md")
}

func readPage(t *testing.T, path string) string { return string(testkit.Must(os.ReadFile(path))(t)) }

// Each page's commands run in order, in a folder of their own. A line that is meant to fail says so, as in "# exit 1".
// In a console block the output must be as shown, where a line of "..." stands for any lines.
func TestTheManualsCommandsWork(t *testing.T) {
	testkit.Need(t, "bash")
	for _, page := range manualPages(t) {
		t.Run(filepath.Base(page), func(t *testing.T) {
			t.Parallel()
			folder := t.TempDir()
			testkit.Must(0, os.CopyFS(filepath.Join(folder, "testdata"), os.DirFS("../../testdata")))(t)
			for _, found := range codeBlock.FindAllStringSubmatch(readPage(t, page), -1) {
				if !leftOut.MatchString(found[2]) && hasProgramsFor(t, found[2]) {
					runBlock(t, folder, found[2], found[1] == "console")
				}
			}
		})
	}
}

// A block that only reads an outside program's output must name that program in a comment.
func hasProgramsFor(t *testing.T, block string) bool {
	for _, program := range []string{"cadical", "clasp", "python3"} {
		if strings.Contains(block, program) && !testkit.Must(testkit.Have(program))(t) {
			return false
		}
	}
	return true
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

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	link := regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]+))?\)`)
	for _, page := range append(manualPages(t), "../../CHANGELOG.md") {
		for _, found := range link.FindAllStringSubmatch(readPage(t, page), -1) {
			target, anchor := page, found[2]
			if found[1] != "" {
				target = filepath.Join(filepath.Dir(page), found[1])
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", page, err)
			} else if anchor != "" && !slices.Contains(anchorsOf(readPage(t, target)), anchor) {
				t.Errorf("%s: %s has no heading for #%s", page, target, anchor)
			}
		}
	}
}

func anchorsOf(markdown string) (anchors []string) {
	punctuation := regexp.MustCompile(`[^\w -]`)
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.*)$`).FindAllStringSubmatch(markdown, -1) {
		anchors = append(anchors, strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(heading[1]), ""), " ", "-"))
	}
	return anchors
}

func TestTheManualMentionsEveryFlag(t *testing.T) {
	var manual string
	for _, page := range manualPages(t) {
		manual += readPage(t, page)
	}
	for _, command := range commandsFor(nil) {
		for _, flag := range command.VisibleFlags() {
			if name := flag.Names()[0]; !regexp.MustCompile(`--` + name + `[^\w-]`).MatchString(manual) {
				t.Errorf("the manual does not mention %s --%s", command.Name, name)
			}
		}
	}
}
