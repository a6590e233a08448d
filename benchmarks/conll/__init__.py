"""Does skipping help to find named entities? The CoNLL-2003 experiment of Fang and Lou (2021)."""
