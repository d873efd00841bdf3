"""The library on disk, and the animals that are saved in it or in files."""
