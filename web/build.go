package main

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/satpuzzle/satpuzzle/internal/base/notices"
	"github.com/satpuzzle/satpuzzle/web/internal/service"
)

const module = "github.com/satpuzzle/satpuzzle"

// sourceFolder returns the top of the module that this builder was compiled from.
func sourceFolder() (string, error) {
	// Only a downloaded module has a checksum.
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Sum != "" {
		return downloaded(module + "@" + info.Main.Version)
	}
	folder, err := runGo(".", nil, "list", "-m", "-f", "{{.Dir}}", module)
	if err != nil {
		return "", fmt.Errorf("this builder was compiled from a clone, so run it inside that: %w", err)
	}
	return folder, nil
}

// downloaded returns the folder of a module version. It looks in the cache first, since fetching a
// private module again would need the settings with which it was installed.
func downloaded(version string) (string, error) {
	cache, err := runGo(os.TempDir(), nil, "env", "GOMODCACHE")
	if _, missing := os.Stat(filepath.Join(cache, version)); missing == nil || err != nil {
		return filepath.Join(cache, version), err
	}
	printed, err := runGo(os.TempDir(), nil, "mod", "download", "-json", version)
	var fetched struct{ Dir, Error string }
	unreadable := json.Unmarshal([]byte(printed), &fetched)
	// With -json, the error appears only in this field.
	if fetched.Error != "" {
		return "", fmt.Errorf("go mod download: %s", fetched.Error)
	}
	return fetched.Dir, cmp.Or(err, unreadable)
}

// build returns the page.
func build() (string, error) {
	folder, err := sourceFolder()
	if err != nil {
		return "", err
	}
	source := filepath.Join(folder, "web", "src")
	program, err := buildProgram(folder)
	if err != nil {
		return "", err
	}
	script, err := buildScript(source)
	if err != nil {
		return "", err
	}
	style, err := bundle(filepath.Join(source, "style.css"), nil)
	if err != nil {
		return "", err
	}
	frame, err := os.ReadFile(filepath.Join(source, "page.html"))
	hash := sha256.Sum256([]byte(script))
	return strings.NewReplacer(
		"{{hash}}", base64.StdEncoding.EncodeToString(hash[:]), "/*style*/", style, "/*script*/", script, "{{program}}", program,
		"{{notices}}", html.EscapeString(notices.Text),
	).Replace(string(frame)), err
}

// runGo ignores any workspace of the user's, which need not hold this module.
func runGo(folder string, env []string, args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Dir, command.Env, command.Stderr = folder, slices.Concat(os.Environ(), []string{"GOWORK=off"}, env), os.Stderr
	out, err := command.Output()
	if err != nil {
		err = fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(out)), err
}

// buildProgram returns the WebAssembly, compressed and in base 64.
func buildProgram(folder string) (string, error) {
	scratch, err := os.MkdirTemp("", "satpuzzle-web")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(scratch)
	path := filepath.Join(scratch, "main.wasm")
	forBrowsers := []string{"GOOS=js", "GOARCH=wasm"}
	_, err = runGo(folder, forBrowsers, "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", path, "./web/internal/wasm")
	if err != nil {
		return "", err
	}
	program, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, err = packer.Write(program)
	err = cmp.Or(err, packer.Close())
	return base64.StdEncoding.EncodeToString(packed.Bytes()), err
}

// buildScript puts the catalog and the worker's source into the page's script.
func buildScript(source string) (string, error) {
	root, err := runGo(source, nil, "env", "GOROOT")
	if err != nil {
		return "", err
	}
	// wasm_exec.js must come from the same Go release as the compiler.
	glue, err := os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return "", err
	}
	worker, err := bundle(filepath.Join(source, "worker.ts"), nil)
	if err != nil {
		return "", err
	}
	catalog, err := service.NewCatalog()
	if err != nil {
		return "", err
	}
	workerJSON, workerErr := json.Marshal(string(glue) + worker)
	catalogJSON, catalogErr := json.Marshal(catalog)
	if err := cmp.Or(workerErr, catalogErr); err != nil {
		return "", err
	}
	return bundle(filepath.Join(source, "main.ts"), map[string]string{"WORKER_SOURCE": string(workerJSON), "CATALOG": string(catalogJSON)})
}

func bundle(entry string, constants map[string]string) (string, error) {
	result := api.Build(api.BuildOptions{
		EntryPoints: []string{entry}, Bundle: true, Define: constants, Target: api.ES2022,
		MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true,
	})
	if messages := api.FormatMessages(result.Errors, api.FormatMessagesOptions{}); len(messages) > 0 {
		return "", errors.New(strings.Join(messages, ""))
	}
	return string(result.OutputFiles[0].Contents), nil
}
