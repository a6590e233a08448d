"""The pages around the desk: paste, library, poster, house style, and the chart editor's dialog."""
