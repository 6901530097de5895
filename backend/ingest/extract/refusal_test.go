package extract_test

import (
	"archive/zip"
	"bytes"
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/ingest/extract"
	"storyshelf/backend/story"
)

// declaring returns an archive of one empty part, whose header says otherwise.
func declaring(t *testing.T, header zip.FileHeader) string {
	t.Helper()
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	_, err := archive.CreateRaw(&header)
	require.NoError(t, err)
	require.NoError(t, archive.Close())
	return file.String()
}

func TestAnUnusableFileIsRefusedWithItsNameAndTheCause(t *testing.T) {
	const ole = "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
	word, book := docxParts(wordParagraph("", scene)), epubParts(millMetadata, "a", scene, "b", scene)
	whole, lacking, crowded := word.zip(t), book.with(nil), word.with(nil)
	delete(lacking, "book/text/b.xhtml")
	for i := range 50_000 {
		crowded[strconv.Itoa(i)] = ""
	}
	for _, c := range []struct{ name, content, cause string }{
		{"zero.docx", "", "is empty"},
		{"blank.md", " \n\n<!-- nothing -->\n", "no text"},
		{"pictures.epub", epubParts(millMetadata, "a", `<img src="1.png"/>`).zip(t), "no text"},
		{"photo.txt", "\x89PNG\r\n\x1a\n\x00\x00", "does not hold plain text"},
		{"photo.png", "\x89PNG", "not a kind of file"},
		{"old.doc", ole, "save it as .docx"},
		{"renamed.docx", ole + "W\x00o\x00r\x00d\x00D\x00o\x00c\x00u\x00m\x00e\x00n\x00t\x00", "save it as .docx"},
		{"novel.pages", "PK", "Export To"},
		{"novel.azw3", "BOOKMOBI", "convert it to EPUB"},
		{"stories.xlsx", "PK", "save it as CSV"},
		{"stories.numbers", "PK", "save it as CSV"},
		{"login.epub", "<html><p>Sign in.", "really a web page"},
		{"table.csv", "text\nRain.", "is a table"},
		{"locked.docx", ole, "password"},
		{"locked.odt", parts{"META-INF/manifest.xml": "<m><manifest:encryption-data/></m>"}.zip(t), "password"},
		{"zipped.odt", declaring(t, zip.FileHeader{Name: "content.xml", Flags: 1}), "password"},
		{"adobe.epub", book.with(encryptedWith("http://www.w3.org/2001/04/xmlenc#aes128-cbc")).zip(t), "DRM"},
		{"shop.epub", book.with(parts{"rights.xml": "<kdrm/>", "book/text/a.xhtml": "\x8f\x02\xe1"}).zip(t), "DRM"},
		{"half.docx", whole[:len(whole)/2], "damaged"},
		{"flipped.docx", strings.Replace(whole, "miller", "killer", 1), "damaged"},
		{"cut.docx", parts{"word/document.xml": "<w:document>" + wordParagraph("", scene)}.zip(t), "damaged"},
		{"other.odt", parts{"notes.txt": scene}.zip(t), "damaged"},
		{"lacking.epub", lacking.zip(t), "damaged"},
		{"swollen.odt", declaring(t, zip.FileHeader{Name: "content.xml", UncompressedSize64: 1 << 40}), "100 MB when unpacked"},
		{"crowded.docx", crowded.zip(t), "50000 files"},
		{"tags.html", strings.Repeat("<p>", 2_000_001), "2000000 tags"},
		{"deep.html", strings.Repeat("<div>", 600), "nested too deeply"},
		{"deep.odt", odtParts("", strings.Repeat("<text:span>", 600)).zip(t), "nested too deeply"},
		{"open.md", strings.Repeat("[a](", 30_000), "20000 marks"},
		{"deep.md", strings.Repeat(">", 600) + " Hello.", "nested too deeply"},
	} {
		_, err := tryRead(t, c.name, c.content)
		require.True(t, story.Is(err, story.CodeInvalid), "%s: %v", c.name, err)
		assert.Regexp(t, "^"+c.name+" .*"+c.cause, err.Error())
	}
}

func TestAFileOverTheLimitIsRefusedUnread(t *testing.T) {
	folder := t.TempDir()
	for name, megabytes := range map[string]int64{"a.txt": 50, "a.csv": 200, "a.epub": 300} {
		require.NoError(t, os.WriteFile(filepath.Join(folder, name), nil, 0o600))
		require.NoError(t, os.Truncate(filepath.Join(folder, name), megabytes*1_000_000+1))
		_, failures := readAll(t, os.DirFS(folder), name)
		assert.Equal(t, []string{name + " is over the limit of " + strconv.FormatInt(megabytes, 10) + " MB; split it into smaller files."}, failures)
	}
}

func TestAFolderOrAMissingFileIsExplained(t *testing.T) {
	files := fstest.MapFS{"Novel.scriv": {Mode: fs.ModeDir}, "folder.txt": {Mode: fs.ModeDir}}
	for name, want := range map[string]string{"Novel.scriv": "File > Compile", "folder.txt": "not a kind of file", "gone.txt": "does not exist"} {
		_, err := extract.NewReader().ReadOne(t.Context(), files, name)
		assert.ErrorContains(t, err, want)
	}
}

func TestOnlyWhatMayBeAStoryIsNoticed(t *testing.T) {
	reader := extract.NewReader()
	for _, name := range []string{"a.TXT", "a.epub", "a.jsonl", "a.doc", "a.pages", "a.scriv", "a.mobi"} {
		assert.True(t, reader.Notices(name), name)
	}
	for _, name := range []string{"a.jpg", "a.css", "a.zip", "Makefile"} {
		assert.False(t, reader.Notices(name), name)
	}
	assert.Subset(t, reader.Extensions(), []string{".csv", ".docx", ".txt"})
	assert.NotContains(t, reader.Extensions(), ".doc")
}

func TestAFileIsReadAsWhatItIs(t *testing.T) {
	for name, content := range map[string]string{
		"rich.doc": `{\rtf1\ansi ` + scene + `}`,
		"rich.txt": `{\rtf1\ansi ` + scene + `}`,
		"web.doc":  "<html><p>" + scene,
		"web.docx": "<html><p>" + scene,
		"new.doc":  docxParts(wordParagraph("", scene)).zip(t),
	} {
		assert.Equal(t, scene, read(t, name, content).Text, name)
	}
}

func TestStoppingIsNotDamage(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	stop()
	_, err := extract.NewReader().ReadOne(ctx, fstest.MapFS{"a.epub": {Data: []byte(millBook().zip(t))}}, "a.epub")
	assert.True(t, story.Is(err, story.CodeCanceled), err)
}

func TestAParsersPanicCostsOneFile(t *testing.T) {
	reader := extract.NewReader()
	reader.PanicOn(".txt")
	_, err := reader.ReadOne(t.Context(), fstest.MapFS{"a.txt": {Data: []byte(scene)}}, "a.txt")
	require.ErrorContains(t, err, "a.txt is damaged")
	assert.ErrorIs(t, err, extract.ErrPanic)
}
