package taskpack

import (
	"archive/zip"
	"bytes"

	"puzzlebench/app/internal/core/files"
)

// layOutDOMjudge is the part of Kattis's format that DOMjudge reads. It has no subtasks.
func layOutDOMjudge(f *folder, t task) {
	t.subtasks = nil
	addKattisCore(f, t)
	f.addPDF("problem.pdf", t, f.statement(t))
}

// zipped returns an archive with the entries at its root, where DOMjudge looks.
func zipped(entries []files.Entry) ([]byte, error) {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for _, entry := range entries {
		header := &zip.FileHeader{Name: entry.Path, Method: zip.Deflate, Modified: fixedDate}
		header.SetMode(0o644)
		if entry.Executable {
			header.SetMode(0o755)
		}
		content, err := archive.CreateHeader(header)
		if err != nil {
			return nil, err
		}
		if _, err := content.Write(entry.Content); err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return file.Bytes(), err
}
