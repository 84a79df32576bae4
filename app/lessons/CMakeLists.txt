parlor_library(app/storage)
