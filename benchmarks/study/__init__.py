"""What the studies share: their options, resumable trials, GloVe and tables. docs/studies.md describes them."""
