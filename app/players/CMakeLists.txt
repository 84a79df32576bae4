parlor_library(app/platform engine/core)
