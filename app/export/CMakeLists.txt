parlor_library(app/catalog app/storage render/views/common)
