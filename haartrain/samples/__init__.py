"""Window-sized samples: .vec files, cutting and distorting."""
