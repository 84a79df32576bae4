parlor_library(engine/core)
