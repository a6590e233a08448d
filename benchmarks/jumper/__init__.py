"""JUMPER beside its baselines, on MR, AG News and the corpus. docs/studies.md describes the study."""
