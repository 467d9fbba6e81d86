"""The tests' quick ways of reading a PDF must miss nothing, or a secret could pass unseen."""

from pdfminer import pdfinterp

from tests.support import page_streams
from tests.support.pdfs import pages, squeezed, text_of


def test_a_sheet_is_read_the_same(plumton, monkeypatch):
    plumton("pack", "--seed", 1, "--count", 1, "--out", "pack.pdf")
    letters, quickly = text_of(*pages("pack.pdf")), pages("pack.pdf")[0].objects
    monkeypatch.setattr(pdfinterp, "PDFContentParser", page_streams.PDFContentParser)
    (page,) = pages("pack.pdf")
    assert page.objects == quickly
    assert squeezed("".join(char["text"] for char in page.chars)) == letters


def test_it_reads_every_letter_that_pdfplumber_does(small, plumton):
    for command in (["pack", "--count", 1], ["cards"], ["book"]):
        plumton(*command, "--seed", 1, "--out", "a.pdf", warns=None)
        whole = squeezed("".join(char["text"] for page in pages("a.pdf") for char in page.chars))
        assert len(whole) > 100
        assert text_of(*pages("a.pdf")) == whole
