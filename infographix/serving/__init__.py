"""The processes that `infographix serve` runs and watches."""
