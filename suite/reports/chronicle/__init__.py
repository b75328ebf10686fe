"""A campaign's chronicle, as a booklet and as a web page."""
