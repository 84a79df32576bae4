parlor_library(app/platform)
