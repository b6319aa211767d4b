"""`splitting` turns any file into a `Sheet` of cells; `level_format` or `plain` then says what they mean."""
