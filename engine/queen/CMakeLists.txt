parlor_library(engine/core engine/search)
