// Command release builds an archive for each platform, and their checksums.
// Run it from the top of the repository:
//
//	go run ./internal/release [FOLDER]
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

func main() {
	log.SetFlags(0)
	out := ".dist"
	if len(os.Args) > 1 {
		out = os.Args[1]
	}
	if err := release(out); err != nil {
		log.Fatal("release: ", err)
	}
}

func release(out string) error {
	described, err := exec.Command("git", "describe", "--tags", "--always", "--dirty").Output()
	if err != nil {
		return fmt.Errorf("the version comes from git describe, which failed: %w", err)
	}
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	version, sums := strings.TrimSpace(string(described)), ""
	for _, system := range []string{"linux", "darwin", "windows"} {
		for _, processor := range []string{"amd64", "arm64"} {
			name, archive, err := build(version, system, processor)
			if err == nil {
				err = os.WriteFile(filepath.Join(out, name), archive, 0o644)
			}
			if err != nil {
				return fmt.Errorf("%s/%s: %w", system, processor, err)
			}
			sums += fmt.Sprintf("%x  %s\n", sha256.Sum256(archive), name)
			fmt.Println(filepath.Join(out, name))
		}
	}
	return os.WriteFile(filepath.Join(out, "checksums.txt"), []byte(sums), 0o644)
}

// build returns an archive of one folder, which holds the program and its manual.
func build(version, system, processor string) (name string, archive []byte, err error) {
	stage, err := os.MkdirTemp("", "tictactoe-release")
	if err != nil {
		return "", nil, err
	}
	defer func() { _ = os.RemoveAll(stage) }()
	name = strings.Join([]string{"tictactoe", version, system, processor}, "_")
	folder := filepath.Join(stage, name)

	readme, err := os.ReadFile("README.md")
	err = errors.Join(err, os.CopyFS(filepath.Join(folder, "docs"), os.DirFS("docs")), os.WriteFile(filepath.Join(folder, "README.md"), readme, 0o644))
	compile := exec.Command("go", "build", "-ldflags", "-s -w -X tictactoe/internal/cli.release="+version, "-trimpath", "-o", folder, ".")
	compile.Env, compile.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+processor), os.Stderr
	if err = errors.Join(err, compile.Run()); err != nil {
		return "", nil, err
	}

	var packed bytes.Buffer
	if system == "windows" {
		files := zip.NewWriter(&packed)
		err = errors.Join(files.AddFS(os.DirFS(stage)), files.Close())
		return name + ".zip", packed.Bytes(), err
	}
	compressed := gzip.NewWriter(&packed)
	files := tar.NewWriter(compressed)
	err = errors.Join(files.AddFS(os.DirFS(stage)), files.Close(), compressed.Close())
	return name + ".tar.gz", packed.Bytes(), err
}
