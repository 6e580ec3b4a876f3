"""Print-and-play, set with Typst.

A print-out is plain data, which pages.typ lays out and never evaluates. Its pictures are drawn when
the page is built, by the page's own drawing code (web/src/workshop/printArt.ts), so printing needs
no browser.
"""
