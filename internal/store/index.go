package store

import (
	"bytes"
	"encoding/binary"
	"encoding/gob"
	"hash/crc32"
	"os"
)

// The index spares reading every game's file at each start. It is only ever a shortcut: an entry
// counts while its file looks the same, and an index that is missing or damaged is made again.

// indexPath has a number, which must change with the fields of [listed] or their meaning.
const indexPath = workDir + "/index-2"

// isWorthAnIndex reports whether reading so many files takes long enough. A store with MaxGames never has that many.
func (s *Store) isWorthAnIndex(files int) bool {
	const least = 500
	return files >= least && s.config.MaxGames == 0 && !s.folder.inMemory()
}

// readIndex returns nil if there is none that is whole.
func (s *Store) readIndex() map[ID]*listed {
	content, err := os.ReadFile(s.folder.path(indexPath))
	if err != nil || len(content) < crc32.Size {
		return nil
	}
	body := content[:len(content)-crc32.Size]
	if binary.BigEndian.Uint32(content[len(body):]) != crc32.ChecksumIEEE(body) {
		return nil
	}

	var entries []listed
	if err := gob.NewDecoder(bytes.NewReader(body)).Decode(&entries); err != nil {
		return nil
	}

	byID := make(map[ID]*listed, len(entries))
	for i := range entries {
		byID[entries[i].Summary.ID] = &entries[i]
	}
	return byID
}

// writeIndex keeps the entries of the games that are on disk and can be read.
func (s *Store) writeIndex(all []*listed) {
	var entries []*listed
	for _, entry := range all {
		if entry != nil && entry.err == nil && entry.Size > 0 {
			entries = append(entries, entry)
		}
	}

	var body bytes.Buffer
	if err := gob.NewEncoder(&body).Encode(entries); err == nil {
		content := binary.BigEndian.AppendUint32(body.Bytes(), crc32.ChecksumIEEE(body.Bytes()))
		// In a folder that cannot be written, listing is slower and no worse.
		_ = WriteFile(s.folder.dir, indexPath, content)
	}
}
