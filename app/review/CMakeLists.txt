parlor_library(app/catalog app/storage)
