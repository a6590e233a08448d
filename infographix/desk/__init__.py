"""The article page, where editors check and correct what the tagger found."""
