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
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
	"github.com/satpuzzle/satpuzzle/web/internal/service"
)

const thisPackage = "github.com/satpuzzle/satpuzzle/web"

// build returns the page.
func build() (string, error) {
	folder, err := runGo(nil, "list", "-f", "{{.Dir}}", thisPackage)
	if err != nil {
		return "", err
	}
	source := filepath.Join(folder, "src")
	program, err := buildProgram()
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
	).Replace(string(frame)), err
}

func runGo(env []string, args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env, command.Stderr = append(os.Environ(), env...), os.Stderr
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(out)), nil
}

// buildProgram returns the WebAssembly, compressed and in base 64.
func buildProgram() (string, error) {
	scratch, err := os.MkdirTemp("", "satpuzzle-web")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(scratch)
	path := filepath.Join(scratch, "main.wasm")
	if _, err := runGo([]string{"GOOS=js", "GOARCH=wasm"}, "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", path, thisPackage+"/internal/wasm"); err != nil {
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
	root, err := runGo(nil, "env", "GOROOT")
	if err != nil {
		return "", err
	}
	glue, err := os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js")) // it must be that of the compiler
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
	if faults := api.FormatMessages(result.Errors, api.FormatMessagesOptions{}); len(faults) > 0 {
		return "", errors.New(strings.Join(faults, ""))
	}
	return string(result.OutputFiles[0].Contents), nil
}
