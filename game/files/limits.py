"""How much may be read. In a zip, the unpacked bytes count."""

MEGABYTE = 1024 * 1024
MAX_BYTES = 256 * MEGABYTE  # Of one maze file.
MAX_PACK_BYTES = 512 * MEGABYTE  # Of all the mazes in a zip.
