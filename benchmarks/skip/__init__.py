"""Does skipping help to find wholes and parts? The experiment of Fang and Lou (2021), on our corpus."""
