"""Import and export, with a module to a format in `formats`.

Every format is read into `tables` of people and of links, and written from them, so that the
meaning of a column or of a relation's word is decided in one place.
"""
