package extract

import (
	"bytes"
	"encoding/base64"
	"io"
	"mime"
	"mime/multipart"
	"mime/quotedprintable"
	"net/mail"
	"net/textproto"
	"strings"

	"storyshelf/backend/ingest/structure"
)

func isWebArchive(data []byte) bool {
	message, err := mail.ReadMessage(bytes.NewReader(data))
	return err == nil && message.Header.Get("MIME-Version") != ""
}

// webArchive reads an MHT file, which is a page and its pictures packed like an e-mail.
func webArchive(data []byte) (structure.Draft, error) {
	message, err := mail.ReadMessage(bytes.NewReader(bytes.TrimLeft(data, "\ufeff \r\n")))
	if err != nil {
		return structure.Draft{}, errEmbedded
	}
	header, body := textproto.MIMEHeader(message.Header), message.Body
	if _, fields, _ := mime.ParseMediaType(header.Get("Content-Type")); fields["boundary"] != "" {
		for parts := multipart.NewReader(body, fields["boundary"]); !strings.HasPrefix(strings.ToLower(header.Get("Content-Type")), "text/html"); {
			part, err := parts.NextRawPart()
			if err != nil {
				return structure.Draft{}, errEmbedded
			}
			header, body = part.Header, part
		}
	}
	switch strings.ToLower(header.Get("Content-Transfer-Encoding")) {
	case "base64":
		body = base64.NewDecoder(base64.StdEncoding, body)
	case "quoted-printable":
		body = quotedprintable.NewReader(body)
	}
	page, err := io.ReadAll(body)
	if err != nil {
		return structure.Draft{}, err
	}
	text, err := decodeAs(page, htmlHead, header.Get("Content-Type"))
	if err != nil {
		return structure.Draft{}, err
	}
	return readWebPage(text)
}
