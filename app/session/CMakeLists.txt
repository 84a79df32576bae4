parlor_library(app/players engine/search)
